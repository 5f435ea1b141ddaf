// School iPads stop at iOS 15. ESLint and Stylelint hold the page to these.
export const OLDEST_BROWSERS = ["safari 15.4", "ios_saf 15.4", "chrome 88"];
