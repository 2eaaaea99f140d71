// A support agent with a scripted model, on types that are generated from the server's OpenAPI document.
// Usage: node dist/agent.js URL, with $SECONDSOURCE_MCP_TOKEN_KEY set.
import jwt from "jsonwebtoken";
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Claim = components["schemas"]["Claim"];

/** The application, and never the model, decides whose conversation this is. */
function createMemoryClient(conversation: string, user: string) {
  const binding = { source_id: conversation, parent_source_id: user, subjects: [user] };
  const key = process.env.SECONDSOURCE_MCP_TOKEN_KEY ?? "";
  const token = jwt.sign(binding, key, { audience: "secondsource-mcp", expiresIn: "1h" });
  return createClient<paths>({ baseUrl: process.argv[2], headers: { Authorization: `Bearer ${token}` } });
}

/** Replace this with a call to your model. */
function proposeClaims(user: string, message: string): Claim[] {
  const patterns = { plan_tier: /on the (\w+) plan/, shipping_city: /ship to (\w+)/ };
  return Object.entries(patterns).flatMap(([field, pattern]) => {
    const match = message.match(pattern);
    return match ? [{ subject: user, field, value: match[1], evidence: match[0] }] : [];
  });
}

async function answerMessage(conversation: string, user: string, message: string): Promise<string> {
  const memory = createMemoryClient(conversation, user);
  const claims = proposeClaims(user, message);
  const recorded = await memory.POST("/v1/claims", { body: { claims } });
  if (!recorded.data) throw new Error(`POST /v1/claims failed: ${JSON.stringify(recorded.error)}`);
  const recalled = await memory.GET("/v1/facts", { params: { query: { subject: user } } });
  if (!recalled.data) throw new Error(`GET /v1/facts failed: ${JSON.stringify(recalled.error)}`);

  const factSentences = Object.entries(recalled.data.facts).flatMap(([field, entry]) =>
    [entry].flat().map((fact) => `Your ${field} is ${fact.value} (${fact.basis}).`),
  );
  const draftSentences = recorded.data.receipts.flatMap((receipt, index) =>
    receipt.accepted && !receipt.is_fact ? [`I noted your ${claims[index].field}, but I'm not using it yet.`] : [],
  );
  return [...factSentences, ...draftSentences].join(" ");
}

console.log(await answerMessage("chat:1", "user:42", "I am on the free plan. Please ship to Oslo."));
console.log(await answerMessage("chat:2", "user:42", "Remember that I am on the team plan."));
