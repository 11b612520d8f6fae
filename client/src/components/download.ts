// Saves a file on the device.

/** A file's name, with the day in it so that no export replaces another. */
export function datedName(subject: string, extension: string, time = Date.now()): string {
  const day = new Date(time).toLocaleDateString("sv", { dateStyle: "short" }); // Swedish writes dates as ISO 8601 does.
  return `bondi-${subject}-${day}.${extension}`;
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
}

export function downloadJson(subject: string, value: unknown): void {
  download(new File([JSON.stringify(value, null, 2)], datedName(subject, "json"), { type: "application/json" }));
}
