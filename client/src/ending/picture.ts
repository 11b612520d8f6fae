// Draws the picture of a match's result. It leaves this room, so it uses only what may be shown to anyone.

import { ART_SIZE, colourOf, drawingOf, EXPRESSIONS, initials, INK, LINE_WIDTH, type Mood } from "../faces/art.ts";
import { faceOf } from "../faces/Avatar.tsx";
import { usualMood } from "../faces/temperament.ts";
import type { FinalStandings, RoomView, StandingsRow } from "../wire.ts";
import { dateAndTime, say } from "../words.ts";

/** An SVG path that is `ART_SIZE` wide and half as high. */
export const CROWN = "M10 30L4 7l15 10L32 1l13 16L60 7l-6 23z";
const DISC = "M0 32a32 32 0 1 0 0-.01z";

// Lengths are in the picture's pixels.
const WIDTH = 1080;
const MARGIN = 90;
const LIST_TOP = 700;
const LIST_TOP_WITHOUT_WINNER = 250;
const ROW_HEIGHT = 104;
const FOOT_HEIGHT = 150;

const GOLD = "#f6c453";
const CREAM = "#fffdf7";
const CORAL = "#ffb4a6";

export interface Result {
  standings: FinalStandings;
  /** Only a name that the owner has given. The default title has the owner's name, which may be hidden. */
  roomName?: string | null;
  /** When the match was played, if that is known. */
  time?: number;
  faces: RoomView["faces"];
}

interface TextStyle {
  size: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** A longer text is squeezed to this width. */
  width?: number;
}

class Painter {
  private readonly isRightToLeft = document.dir === "rtl";

  constructor(
    private readonly canvas: CanvasRenderingContext2D,
    private readonly faces: RoomView["faces"],
  ) {}

  felt(height: number): void {
    const { canvas } = this;
    const felt = canvas.createRadialGradient(WIDTH / 2, 380, 100, WIDTH / 2, 380, height);
    felt.addColorStop(0, "#1a8059");
    felt.addColorStop(1, "#083526");
    canvas.fillStyle = felt;
    canvas.fillRect(0, 0, WIDTH, height);

    for (const [colour, thickness] of [
      ["#14100c", 30],
      [GOLD, 24],
      ["#8e231b", 20],
    ] as const) {
      canvas.strokeStyle = colour;
      canvas.lineWidth = 2 * thickness;
      canvas.strokeRect(0, 0, WIDTH, height);
    }
  }

  /** `x` counts from the side where reading starts. */
  text(text: string, x: number, y: number, { size, colour = CREAM, align = "center", width }: TextStyle): void {
    const { canvas } = this;
    canvas.font = `bold ${size}px ${getComputedStyle(document.body).fontFamily}`;
    canvas.direction = this.isRightToLeft ? "rtl" : "ltr";
    canvas.fillStyle = colour;
    canvas.textAlign = align;
    canvas.textBaseline = "middle";
    canvas.fillText(text, this.fromStart(x), y, width ?? WIDTH - 2 * MARGIN);
  }

  band(y: number): void {
    this.canvas.fillStyle = "#0005";
    this.canvas.fillRect(MARGIN - 20, y - ROW_HEIGHT / 2 + 4, WIDTH - 2 * MARGIN + 40, ROW_HEIGHT - 8);
  }

  crown(x: number, y: number, size: number): void {
    this.scaled(x, y, size, () => this.fill(CROWN, GOLD));
  }

  async avatar(row: StandingsRow, x: number, y: number, size: number, mood?: Mood): Promise<void> {
    const player = row.is_hidden ? { name: "" } : { ...row, name: row.public_name };
    const drawing = await loadImage(drawingOf(player, faceOf(player, this.faces)));

    this.scaled(x, y, size, () => {
      this.fill(DISC, colourOf(player));
      if (drawing) this.canvas.drawImage(drawing, 0, 0, ART_SIZE, ART_SIZE);
      if (row.computer) this.expression(mood ?? usualMood(row.computer));
    });
    if (!drawing) this.text(initials(player.name), x, y + size / 40, { size: size * 0.4, colour: INK });
  }

  private expression(mood: Mood): void {
    const { white, filled, lines } = EXPRESSIONS[mood];
    this.fill(white, "#fff");
    this.fill(filled, INK);
    Object.assign(this.canvas, { strokeStyle: INK, lineWidth: LINE_WIDTH, lineCap: "round" });
    this.canvas.stroke(new Path2D(lines));
  }

  private fill(path: string, colour: string): void {
    this.canvas.fillStyle = colour;
    this.canvas.fill(new Path2D(path));
  }

  /** Runs `draw` in a drawing's own square, which is centred on this point. */
  private scaled(x: number, y: number, size: number, draw: () => void): void {
    this.canvas.save();
    this.canvas.translate(this.fromStart(x) - size / 2, y - size / 2);
    this.canvas.scale(size / ART_SIZE, size / ART_SIZE);
    draw();
    this.canvas.restore();
  }

  private fromStart(x: number): number {
    return this.isRightToLeft ? WIDTH - x : x;
  }
}

async function loadImage(address: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!address) return undefined;

  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

async function drawWinner(painter: Painter, winner: StandingsRow): Promise<void> {
  await painter.avatar(winner, WIDTH / 2, 430, 240, "gleeful");
  painter.crown(WIDTH / 2, 320, 170);
  painter.text(winner.public_name, WIDTH / 2, 615, { size: 76, colour: GOLD });
}

async function drawRow(painter: Painter, row: StandingsRow, y: number, loserTitle: string | null): Promise<void> {
  const nameStyle = { size: 44, align: "start", width: 470 } as const;

  painter.band(y);
  painter.text(String(row.place), MARGIN + 25, y, { size: 44, colour: row.is_winner ? GOLD : CREAM });
  await painter.avatar(row, MARGIN + 120, y, 80, loserTitle ? "sad" : undefined);
  painter.text(row.public_name, MARGIN + 185, loserTitle ? y - 16 : y, nameStyle);
  if (loserTitle) painter.text(loserTitle, MARGIN + 185, y + 27, { ...nameStyle, size: 30, colour: CORAL });
  painter.text(row.total, WIDTH - MARGIN - 5, y, { size: 36, align: "end", width: 220 });
}

export async function drawResult(
  element: HTMLCanvasElement,
  { standings, roomName, time, faces }: Result,
): Promise<void> {
  const { rows, title, loser_title } = standings;
  const winner = rows.find(({ is_winner }) => is_winner);
  const listTop = winner ? LIST_TOP : LIST_TOP_WITHOUT_WINNER;

  element.width = WIDTH;
  element.height = listTop + rows.length * ROW_HEIGHT + FOOT_HEIGHT;
  const canvas = element.getContext("2d");
  if (!canvas) throw new Error(say("web-no-engine"));

  const painter = new Painter(canvas, faces);
  painter.felt(element.height);
  painter.text(roomName ?? title, WIDTH / 2, 115, { size: 60 });
  if (time) painter.text(dateAndTime(time), WIDTH / 2, 185, { size: 32, colour: "#cfe5d8" });
  if (winner) await drawWinner(painter, winner);

  for (const [index, row] of rows.entries()) {
    const isLast = index === rows.length - 1;
    await drawRow(painter, row, listTop + (index + 0.5) * ROW_HEIGHT, isLast ? loser_title : null);
  }

  painter.text("Bondi", WIDTH / 2, element.height - 85, { size: 40, colour: GOLD });
}
