/** A table's link as a QR code and as text. It needs the style sheet `invite`. */

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { url } from "../core/paths.js";
import { once, serverInfo } from "../net/once.js";
import { spellCode } from "../net/tables.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

let chosenAddress = 0;

/** @returns {string[] | undefined} the base addresses at which others reach this server */
function addresses() {
  const known = serverInfo()?.addresses;
  return known?.length === 0 ? [location.origin + url("")] : known;
}

/** @param {string} link */
async function drawQr(link) {
  const response = await fetch(url("qr"), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ link }),
  });
  if (!response.ok) throw new Error(`No QR code: ${response.status}`);
  return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
}

/** @param {Event} event a tap on the button beside the link's field */
async function copyLink(event) {
  const field = /** @type {Element} */ (event.currentTarget)
    .closest(".invite")
    ?.querySelector("input");
  if (!field) return;
  field.select();
  // Plain HTTP has no clipboard API, and the older way may fail too. The link stays selected.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ));
  toast(t(copied ? "common.copied" : "common.copy_by_hand"));
}

/** @param {string[]} bases */
function addressChoice(bases) {
  /** @param {Event} event */
  const onchange = (event) => {
    chosenAddress = /** @type {HTMLSelectElement} */ (event.target).selectedIndex;
    redraw();
  };
  const options = bases.map((base, index) =>
    h("option", { selected: index === chosenAddress }, base),
  );
  return h(
    "label.other-address.hint",
    null,
    t("common.other_address"),
    h("select", { onchange }, options),
  );
}

/**
 * @param {string} code
 * @param {{token?: string | null, path?: string, suffix?: string}} [kind]
 *   with a `token`, that member's private link
 */
export function invitation(code, { token, path = `t/${code}`, suffix = "" } = {}) {
  const bases = addresses();
  if (!bases) return h(".invite", null, h(".qr"));
  const base = new URL(bases[chosenAddress]).href.replace(/\/$/, "");
  const link = `${base}/${path}${suffix}${token ? `#token=${token}` : ""}`;
  const image = once(link, () => drawQr(link));
  const share = () => navigator.share({ url: link }).catch(() => {});
  const local = /^(localhost|127\.|\[::1\])/.test(new URL(link).host);
  return h(
    ".invite",
    null,
    h(".qr", null, image && h("img", { src: image, alt: t("common.qr_code") })),
    h(
      ".invite-text",
      null,
      !token &&
        h(
          "p",
          null,
          h("span.hint", null, t("common.table_code")),
          h("strong.code", null, spellCode(code)),
        ),
      h("button.button.small", { onclick: copyLink }, icon("copy"), t("common.copy_link")),
      "share" in navigator &&
        h("button.button.small", { onclick: share }, icon("share"), t("common.share")),
    ),
    h("input.link", { type: "text", readonly: true, value: link, "aria-label": t("common.link") }),
    bases.length > 1 && addressChoice(bases),
    local && h("p.hint", null, t("common.local_only")),
  );
}
