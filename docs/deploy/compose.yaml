# Itsumoji and PostgreSQL. Settings go in a .env beside this file, which must set POSTGRES_PASSWORD.
services:
  itsumoji:
    build: .
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATABASE_URL: postgresql://itsumoji@database/itsumoji
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:3000:3000
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    # The server takes up to 25 s to finish its requests and close.
    stop_grace_period: 30s

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: itsumoji
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=itsumoji]
      interval: 5s
      retries: 24
    restart: unless-stopped

volumes:
  database:
