/** Lets drawing and messages in. A timer would wait 4 ms, and far longer in a background tab. */
export const giveWay = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
