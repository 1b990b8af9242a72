// Pyodide keeps clear of a crash on iOS 18, and knows an iPad, which calls itself a Mac, by its touch screen.
// A worker is not told of that, so each of Pyodide's imports this first, and takes any Safari on a Mac for an iPad.
if (/Macintosh(?!.*(Chrome|Firefox))/.test(navigator.userAgent) && !("maxTouchPoints" in navigator))
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
