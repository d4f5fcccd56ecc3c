/** What HTML may hold once it is cleaned: no more than Foundry's allow-lists keep. */
const words = (list: string): string[] => list.split(/\s+/);

export const ALLOWED_TAGS =
  words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl
  dd dt menu table thead tbody tfoot tr th td col colgroup caption form input select option optgroup button datalist
  fieldset legend meter progress textarea output figure figcaption img color-picker code-mirror document-embed
  document-tags enriched-content file-picker hue-slider multi-select multi-checkbox range-picker secret-block string-tags
  prose-mirror`);

/** By tag. Those under `*` are allowed on every tag. */
export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: ["open"],
  "document-embed": ["uuid"],
  "enriched-content": ["enricher"],
  fieldset: ["disabled"],
  img: words("src alt width height"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: ["for"],
  meter: words("value min max"),
  ol: words("start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for name"),
  progress: words("max value"),
  "prose-mirror": words("disabled name value toggled open"),
  select: words("name disabled multiple size required"),
  td: words("colspan rowspan"),
  textarea: words("rows cols disabled name readonly required"),
  th: words("colspan rowspan scope"),
  time: ["datetime"],
};

export const ALLOWED_SCHEMES = ["http", "https", "data", "mailto"];
