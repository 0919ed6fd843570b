// The socket to the server. Each message becomes an event named after its kind.

const RETRY_MS = 1000;

export class Connection extends EventTarget {
  #socket;

  constructor() {
    super();
    this.#connect();
  }

  /** Returns whether the request has left. */
  send(kind, request = {}) {
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify({ ...request, kind }));
    return isOpen;
  }

  on(kind, listener) {
    this.addEventListener(kind, (event) => listener(event.detail));
  }

  #connect() {
    this.#socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.dispatchEvent(new CustomEvent("open"));
    this.#socket.onmessage = ({ data }) => {
      const bytes = new Uint8Array(data);
      const end = bytes.indexOf("\n".charCodeAt(0));
      const detail = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
      if (end + 1 < bytes.length) detail.image = new Blob([bytes.subarray(end + 1)]);
      this.dispatchEvent(new CustomEvent(detail.kind, { detail }));
    };
    this.#socket.onclose = () => {
      this.dispatchEvent(new CustomEvent("close"));
      setTimeout(() => this.#connect(), RETRY_MS);
    };
  }
}
