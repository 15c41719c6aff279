import { ListPage } from "../../../../../features/studio/list-page";

export default async function StudioListPage(props: {
  params: Promise<{ list: string; tab?: string[] }>;
}) {
  const { list, tab } = await props.params;
  return <ListPage id={list} tab={tab?.[0]} />;
}
