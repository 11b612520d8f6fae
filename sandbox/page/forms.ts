// Helpers for the events of forms and fields.

/** A handler that keeps the browser on the page, and passes on the form's fields, which are all text. */
export function onSubmit(handle: (fields: URLSearchParams) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    handle(new URLSearchParams([...new FormData(event.target as HTMLFormElement)] as string[][]));
  };
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}
