// The benchmark's peer: two-seat Bondi on boardgame.io, with its default storage in memory. It prints its port.

import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";

import type { Game } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import type * as ServerModule from "boardgame.io/server";

// The package has no entry points for ES modules.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core") as typeof Core;
const { Server } = require("boardgame.io/server") as typeof ServerModule;

const RANKS = "23456789TJQKA";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

interface State {
  hands: [string[], string[]];
  /** The card that was led, until it is answered. */
  led: string | null;
}

const suitOf = (card: string) => card.charAt(1);
const strengthOf = (card: string) => RANKS.indexOf(card.charAt(0));
const seatOf = (player: string | null) => (player === "1" ? 1 : 0);

function playable({ hands, led }: State, seat: 0 | 1): string[] {
  const following = hands[seat].filter((card) => led !== null && suitOf(card) === suitOf(led));
  return following.length > 0 ? following : hands[seat];
}

const bondi: Game<State> = {
  name: "bondi",
  // Undo would keep a copy of the state for each move.
  disableUndo: true,

  setup: ({ random }) => {
    const deck = random.Shuffle(DECK);
    return { hands: [deck.slice(0, 26), deck.slice(26)], led: null };
  },

  moves: {
    play: ({ G: state, playerID, events }, card: string) => {
      const seat = seatOf(playerID);
      const other = seat === 0 ? 1 : 0;
      if (!playable(state, seat).includes(card)) return INVALID_MOVE;

      const { led } = state;
      state.hands[seat] = state.hands[seat].filter((held) => held !== card);
      state.led = led === null ? card : null;

      const isCut = led !== null && suitOf(card) !== suitOf(led);
      if (isCut) state.hands[other].push(led, card);
      const winsTheTrick = led !== null && !isCut && strengthOf(card) > strengthOf(led);
      events.endTurn({ next: String(winsTheTrick ? seat : other) });
    },
  },

  endIf: ({ G: { hands, led } }) => led === null && hands.some((hand) => hand.length === 0),

  playerView: ({ G: state, ctx, playerID }) => ({
    hand: state.hands[seatOf(playerID)],
    counts: state.hands.map((hand) => hand.length),
    led: state.led,
    playable: ctx.currentPlayer === playerID && !ctx.gameover ? playable(state, seatOf(playerID)) : [],
  }),
};

const server = Server({ games: [bondi], origins: false });
// `run` passes its port on to Node's `listen`, which also takes an address in this form.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } as unknown as number });
console.log(`The peer is open at http://127.0.0.1:${(appServer.address() as AddressInfo).port}/`);
