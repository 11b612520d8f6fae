// The type of the modules that `words-plugin.ts` generates.

declare module "words:*" {
  const messages: string;
  export default messages;
}
