// The same cases run against the real server and against @parloir/api-client/mocks, so that the two cannot drift.
import { createMockServer } from "@parloir/api-client/mocks";
import { describe, expect, test } from "vitest";
import { mockBackend } from "./test-support/contract/mock-backend.ts";
import { realBackend } from "./test-support/contract/real-backend.ts";
import { Member, PASSWORD } from "./test-support/member.ts";

const real = await realBackend();
const succeeded = new Set();

for (const [file, cases] of Object.entries(
  import.meta.glob("./test-support/contract/cases/*.ts", { eager: true, import: "cases" }),
)) {
  describe(file.replace(/.*\/|\.ts$/g, ""), () => {
    for (const [name, run] of Object.entries(cases)) {
      test(`${name}, on the server`, () => run(real));
      test(`${name}, on the mocks`, () => run(mockBackend((operation) => succeeded.add(operation))));
    }
  });
}

test("every mocked operation has succeeded in a case", () => {
  expect(createMockServer().operations.filter((operation) => !succeeded.has(operation))).toEqual([]);
});

test("the mocks keep a way in for the operator, as the server does", async () => {
  const { seed, openBrowser, baseUrl } = createMockServer();
  const tenant = seed.tenant();
  const [operator, other] = ["operator@example.org", "admin@example.org"].map((email) =>
    seed.member({ email, password: PASSWORD, role: "Admin", tenant }),
  );
  [operator.isOperator, other.isOperator] = [true, false];
  const admin = new Member(baseUrl, openBrowser().fetch);
  await admin.signIn(other.email);
  const disabling = () => admin.outcome("POST", `/identity/tenants/users/${operator.id}/disable`);
  expect(await disabling()).toBe("409 last_workspace_of_operator");
  seed.membership(operator, seed.tenant(), "User");
  expect(await disabling()).toBe("204 ok");
});
