import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { errorCode } from '../if-possible.ts';

export interface ReservedPort {
  readonly port: number;
  readonly release: () => void;
}

const LOOPBACK = '127.0.0.1';
const MOST_TRIES = 200;

/** A TCP port that the system finds free on loopback, and that no run in any process holds. */
export async function reservePort(avoided: readonly number[]): Promise<ReservedPort> {
  // Each stays open to the end, so that the system offers a different port every time.
  const offers: Server[] = [];
  try {
    while (offers.length < MOST_TRIES) {
      const offer = createServer((socket) => socket.destroy()).listen({
        port: 0,
        host: LOOPBACK,
        exclusive: true,
      });
      offers.push(offer);
      await once(offer, 'listening');
      const { port } = offer.address() as AddressInfo;
      const release = avoided.includes(port) ? undefined : await hold(port);
      if (release) return { port, release };
    }
    throw new Error(
      `The system offered ${MOST_TRIES} ports, and each was reserved or to be avoided. Run less at once.`,
    );
  } finally {
    await Promise.all(offers.map((offer) => new Promise((closed) => offer.close(closed))));
  }
}

/** The UDP port of the same number is the reservation: it leaves TCP free, and the system drops it if this process dies. */
async function hold(port: number): Promise<(() => void) | undefined> {
  const socket = createSocket('udp4').unref();
  try {
    const bound = once(socket, 'listening');
    socket.bind({ port, address: LOOPBACK, exclusive: true });
    await bound;
    return () => void socket.close();
  } catch (error) {
    socket.close();
    if (errorCode(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}
