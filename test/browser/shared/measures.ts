// These run in the page, on the elements of one surface.

/** Every piece of text that a surface shows or speaks. */
export function wordsOn(roots) {
  return roots.flatMap((root) => {
    const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const words = [];
    // Rich text is read by the paragraph, and without the buttons that Foundry puts in it.
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest(".ol-rich")) words.push(walker.currentNode.nodeValue);
    }
    for (const paragraph of root.querySelectorAll(".ol-rich p")) words.push(paragraph.textContent);
    for (const element of root.querySelectorAll(":not(.ol-rich *)")) {
      words.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)));
      if (element.matches("input, textarea")) words.push(element.value);
    }
    return words.filter((text) => text?.trim());
  });
}

/** Controls that are too small for a finger. */
export function smallOn(roots) {
  return roots
    .flatMap((root) => [...root.querySelectorAll("button, input, select, textarea, summary")])
    .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => `${control.localName}.${control.classList[0] ?? ""} is under 44 px`);
}

/** Text and controls that are cut off, stick out sideways, or lie where no scrolling brings them into view. */
export function clippedOn(roots) {
  const faults = [];
  const check = (root, element, box, what) => {
    let scrolls = false;
    for (let frame = element; frame !== root.parentElement; frame = frame.parentElement) {
      const { overflowX, overflowY, textOverflow, clipPath } = getComputedStyle(frame);
      if (clipPath !== "none" || textOverflow === "ellipsis") return;
      const isBoundary = frame === root || overflowX !== "visible" || frame.matches("button");
      if (!isBoundary) continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      scrolls ||= ["auto", "scroll"].includes(overflowY) && frame.clientHeight > 60;
      const sideways = box.left < left - 2 || box.right > right + 2;
      const below = !scrolls && (box.top < top - 4 || box.bottom > bottom + 4);
      if (sideways || below) return faults.push(`${what} sticks out of .${frame.classList[0]}`);
    }
  };
  for (const root of roots) {
    const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = root.ownerDocument.createRange();
    while (walker.nextNode()) {
      const { nodeValue, parentElement: parent } = walker.currentNode;
      if (!nodeValue.trim() || parent.matches("textarea, option") || !parent.checkVisibility()) continue;
      range.selectNode(walker.currentNode);
      check(
        root,
        parent,
        range.getBoundingClientRect(),
        `the text of ${parent.localName}.${parent.classList[0] ?? ""}`,
      );
    }
    for (const control of root.querySelectorAll("button, input, select, textarea")) {
      if (!control.checkVisibility()) continue;
      const box = control.getBoundingClientRect();
      const what = `${control.localName}.${control.classList[0] ?? ""}`;
      check(root, control.parentElement, box, what);
      if (box.width < 20) faults.push(`${what} is squeezed to nothing`);
    }
  }
  return faults;
}

/**
 * Text under 4.5:1 against the worst that could lie behind it: every stop of every gradient, and the emblem.
 * axe leaves such text undecided.
 */
export function faintOn(roots) {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const paint = (layers) => {
    for (const layer of layers) {
      const [colour, opacity = 1] = [layer].flat();
      Object.assign(pixel, { fillStyle: colour, globalAlpha: opacity });
      pixel.fillRect(0, 0, 1, 1);
    }
    return [...pixel.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  const luminance = (channels) => {
    const [r, g, b] = channels.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const emblem = getComputedStyle(element, "::before");
    const over = ["transparent", ...(backgroundImage.match(/(rgba?|color|oklab|oklch)\([^)]*\)/g) ?? [])];
    if (emblem.content !== "none" && emblem.zIndex === "-1") over.push([emblem.backgroundColor, +emblem.opacity]);
    const under = element.matches(".ol") ? ["magenta"] : behind(element.parentElement);
    const colours = under.flatMap((colour) =>
      over.map((top) => `rgb(${paint([colour, backgroundColor, top]).join()})`),
    );
    return [...new Set(colours)];
  };

  const hasText = (element) =>
    element.matches("input, select") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue.trim());
  return roots
    .flatMap((root) => [...root.querySelectorAll(".ol *")])
    .filter((element) => hasText(element) && element.checkVisibility() && !element.closest("[aria-disabled=true]"))
    .flatMap((element) => {
      const { color } = getComputedStyle(element, element.matches(":placeholder-shown") ? "::placeholder" : null);
      return behind(element).flatMap((ground) => {
        const [a, b] = [luminance(paint([ground, color])), luminance(paint([ground]))];
        const ratio = Math.max(a / b, b / a);
        return ratio < 4.5 ? [`${color} on ${ground} is only ${ratio.toFixed(2)}:1`] : [];
      });
    });
}
