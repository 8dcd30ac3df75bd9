import { type ReactNode, useContext } from "react";
import { ErrorAlert } from "../../primitives/alert.tsx";
import { SkeletonLines } from "../../primitives/skeleton.tsx";
import { useApi } from "../../provider/context.ts";
import { AskedTab } from "../frame/page-tabs.tsx";
import { CONNECTIONS } from "./connection.ts";
import { ConnectionList } from "./connection-list.tsx";
import { PolicyForm } from "./policy-form.tsx";
import { SetUp } from "./set-up.tsx";

/** `#/admin-box/sso/{id}` is the set-up of one connection. */
export default function SsoPage(): ReactNode {
  const asked = useContext(AskedTab);
  const { data: connections, error, refetch } = useApi().identity.useQuery("get", CONNECTIONS);
  if (!connections)
    return error ? <ErrorAlert error={error} onRetry={refetch} /> : <SkeletonLines className="rounded-xl border p-4" />;
  const opened = connections.find(({ id }) => id === asked);
  if (opened) return <SetUp key={opened.id} connection={opened} />;
  return (
    <div className="flex flex-col gap-10">
      <ConnectionList connections={connections} />
      {connections.some(({ enabled }) => enabled) && <PolicyForm />}
    </div>
  );
}
