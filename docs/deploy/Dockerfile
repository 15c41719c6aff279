# Installs the app's tarball, which `pnpm dist` makes. Put the tarball beside this file.
# Of several, it takes the highest version.
FROM node:24-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
ENV PATH=/srv/itsumoji/node_modules/.bin:$PATH
WORKDIR /srv/itsumoji
COPY itsumoji-app-*.tgz /tmp/app/
RUN npm install --omit=dev --no-audit --no-fund "$(ls /tmp/app/*.tgz | sort -V | tail -n 1)" \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["itsumoji"]
CMD ["serve"]
