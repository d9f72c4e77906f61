import { REBuilder } from "linkify-it";

const PORT = String.raw`(?::\d{1,5})?`;

/**
 * Makes linkify-it find what the reader accepts: a port with no scheme, "_" in a host, and any ending, since the
 * reader has the list of those. Each method gives a piece of one of its patterns.
 */
export class LinkShapes extends REBuilder {
  /** By default "=" and "|" count as letters, which would make a host of "site=example.com". */
  override get_pseudo_letter(): RegExp {
    return new RegExp(String.raw`(?:[a-zA-Z\d]|(?![\0-\x7f])${super.get_pseudo_letter().source})`);
  }

  /** By default a scheme is missed after "=", and after Chinese or Japanese, which put no space before it. */
  override get_schema_search(): RegExp {
    return (this.cache.schema_search ??= new RegExp(String.raw`(^|[^a-z\d])(${this.get_schema_names().source})`, "gi"));
  }

  override get_domain(): RegExp {
    const letter = this.get_pseudo_letter().source;
    return new RegExp(`(?:${letter}(?:[-_]{0,8}${letter}){0,62})`);
  }

  override get_tld(): RegExp {
    const letter = this.get_pseudo_letter().source;
    return new RegExp(String.raw`(?:${this.get_xn().source}|[a-z]{2,24}|(?:(?![\0-\x7f])${letter}){2,24})${PORT}`);
  }

  override get_ipv4_addr(): RegExp {
    return new RegExp(super.get_ipv4_addr().source + PORT);
  }

  override get_host_terminator(): RegExp {
    return new RegExp(`(?:(?=[$+=^\`|~])|${super.get_host_terminator().source})`);
  }
}
