// The page's icons, as SVG paths.

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  offline: "M7 18h10a4 4 0 0 0 .5-8A6 6 0 0 0 6 10.5 3.8 3.8 0 0 0 7 18M4 4l16 16",
  close: "M6 6l12 12M18 6L6 18",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  smile: "M12 3a9 9 0 1 0 .01 0M8.5 14q3.5 4 7 0M9 9.5v.5M15 9.5v.5",
  hint: "M9 18h6M10 21h4M9 15.5C9 13 6 12.5 6 9a6 6 0 0 1 12 0c0 3.5-3 4-3 6.5z",
  take: "M12 3v10M8 9l4 4 4-4M4 14v6h16v-6",
  computer: "M5 9h14v10H5zM12 9V5M12 4.5v.1M9 13v1.5M15 13v1.5M2.5 13v2M21.5 13v2",
  away: "M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11z",
  absent: "M3 9.5a13 13 0 0 1 18 0M7 14a7.5 7.5 0 0 1 10 0M12 19v.1M4 3l16 18",
  bell: "M6 17V11a6 6 0 0 1 12 0v6l1.5 1.5h-15zM10.5 21.5h3",
  guest: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  check: "M5 12.5l4.5 4.5L19 7",
  cards: "M9 4h10v14H9zM5 8v13h10",
  score: "M6 21V4h12l-3 4.5 3 4.5H6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM19 15v.1M15 20v.1M19 19h1v1h-1z",
  people: "M9 5a3.5 3.5 0 1 0 .01 0M2.5 20c0-7 13-7 13 0M16 5.5c3.5.5 3.5 6 0 6.5M18 15.5c2.5.7 3.5 2.5 3.5 4.5",
  learn: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 21c0-8 15-8 15 0",
  sprout: "M12 21v-9M12 14C6 14 4 11 4 6c5 0 8 2 8 8zM12 12c0-5 3-7 8-7 0 5-3 7-8 7z",
  rules: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  tv: "M3 5h18v12H3zM8 21h8",
  globe: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  chart: "M5 20v-7M12 20V5M19 20V10",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 1 5 4 6M17 6h4c0 4-1 5-4 6M12 15v5M8 20h8",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  phone: "M7 3h10v18H7zM12 17.5v.1",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turning: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
};

export type IconName = keyof typeof PATHS;

/** An icon with no label is decoration, and screen readers skip it. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { name: IconName; label: string; onClick: () => void; disabled?: boolean }) {
  const { name, label, ...button } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={name} />
    </button>
  );
}
