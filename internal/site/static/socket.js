// A spectator's end of the node's Socket.IO interface: the few packets that a listener needs, over a plain WebSocket.

/** How late the node's greeting or ping may be before the socket counts as dead. */
const graceMs = 10_000;

export class Spectator {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Set<string>} */
  #rooms = new Set();
  #joined = false;
  #failures = 0;
  #pingMs = 0;
  #watchdog = 0;
  #onEvent;
  #onConnection;

  /**
   * @param {(name: string, payload: any) => void} onEvent
   * @param {(connected: boolean) => void} onConnection
   */
  constructor(onEvent, onConnection) {
    this.#onEvent = onEvent;
    this.#onConnection = onConnection;
  }

  /**
   * Follows these rooms and no others. It connects when there first is one.
   * @param {string[]} rooms such as "game t1-r1-g0" and "tournament 1"
   */
  follow(rooms) {
    const wanted = new Set(rooms);
    for (const room of this.#rooms) if (!wanted.has(room)) this.#send('unsubscribe', room);
    for (const room of wanted) if (!this.#rooms.has(room)) this.#send('subscribe', room);
    this.#rooms = wanted;
    if (!this.#socket && wanted.size > 0) this.#connect();
  }

  /**
   * @param {string} verb
   * @param {string} room
   */
  #send(verb, room) {
    const [kind, id] = room.split(' ');
    if (this.#joined) this.#socket?.send(`42${JSON.stringify([`${verb}:${kind}`, id])}`);
  }

  #connect() {
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
    socket.onmessage = ({ data }) => this.#receive(socket, data);
    socket.onclose = () => this.#drop(socket);
    this.#socket = socket;
    this.#pingMs = 0;
    this.#expectNews(socket);
  }

  /** @param {WebSocket} socket */
  #expectNews(socket) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.#drop(socket), this.#pingMs + graceMs);
  }

  /**
   * @param {WebSocket} socket
   * @param {string} packet
   */
  #receive(socket, packet) {
    if (packet.startsWith('42')) {
      const [name, payload] = JSON.parse(packet.slice(2));
      this.#onEvent(name, payload);
    } else if (packet.startsWith('40')) {
      [this.#joined, this.#failures] = [true, 0];
      for (const room of this.#rooms) this.#send('subscribe', room);
      this.#onConnection(true);
    } else if (packet.startsWith('0')) {
      this.#pingMs = JSON.parse(packet.slice(1)).pingInterval;
      socket.send('40');
    } else if (packet === '2') {
      socket.send('3');
    } else {
      this.#drop(socket);
      return;
    }
    this.#expectNews(socket);
  }

  /**
   * Tries again after up to some six seconds, spread out so that a crowd does not come back at once.
   * @param {WebSocket} socket
   */
  #drop(socket) {
    clearTimeout(this.#watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    this.#joined = false;
    this.#onConnection(false);
    setTimeout(() => this.#connect(), 250 * 2 ** Math.min(this.#failures++, 4) * (0.5 + Math.random()));
  }
}
