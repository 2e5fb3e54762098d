/** The first versions with all that the page uses. */
export const BROWSERS_NEEDED = "Safari 16.5, Chrome or Edge 112, Firefox 121, or later";
