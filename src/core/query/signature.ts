import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";

/** Amazon S3, Google Cloud Storage, Alibaba's OSS, Tencent's COS and OAuth 1. */
const SIGNATURE = /^(?:(?:x-amz|x-goog|x-oss|q)-|oauth_)signature$/i;
/** Any site may use these words, so they count only beside a signer's parameter or with a digest for a value. */
const PLAIN_SIGNATURE = /^(?:signature|sig|hmac)$/i;
/** CloudFront, the older schemes of S3, Cloud Storage and OSS, Cloud CDN and Azure. */
const SIGNER = /^(?:key-pair-id|policy|expires|(?:aws|oss)accesskeyid|googleaccessid|keyname|sv)$/i;
const DIGEST = /^[\da-f]{32,}$/i;
const MAY_BE_SIGNED = /sig|hmac/i;

/** The name of the parameter that signs a link's query, if it has one. */
export function signatureNameOf(reading: Reading): string | undefined {
  if (!MAY_BE_SIGNED.test(reading.query)) return undefined;
  let plain: string | undefined;
  let isVouchedFor = false;
  for (const pair = new QueryCursor(reading); pair.next();) {
    const { name } = pair;
    if (SIGNATURE.test(name)) return name;
    const isPlain = PLAIN_SIGNATURE.test(name);
    if (isPlain) plain = name;
    isVouchedFor ||= isPlain ? DIGEST.test(pair.writtenValue) : SIGNER.test(name);
  }
  return isVouchedFor ? plain : undefined;
}
