import sanitizeHtml from "sanitize-html";

function isUnrevealed({ tag, attribs }: sanitizeHtml.IFrame): boolean {
  const classes = (attribs.class ?? "").split(/\s+/);
  return tag === "section" && classes.includes("secret") && !classes.includes("revealed");
}

/** Cuts the secret sections that have not been revealed out of HTML, and counts them. */
export function withoutSecrets(html: string): { html: string; secrets: number } {
  let secrets = 0;
  const rest = sanitizeHtml(html, {
    // Foundry cleans the HTML when it is stored and shown, so only the secrets are taken out here.
    allowedTags: false,
    allowedAttributes: false,
    allowVulnerableTags: true,
    parseStyleAttributes: false,
    allowedSchemesAppliedToAttributes: [],
    exclusiveFilter(frame): boolean {
      if (isUnrevealed(frame)) secrets += 1;
      return isUnrevealed(frame);
    },
  });
  return { html: secrets > 0 ? rest : html, secrets };
}
