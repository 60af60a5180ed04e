// Settings and progress outlast the tab where the browser allows it. Where it throws, they last for the visit.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`carom.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`carom.${name}`, value);
  } catch {
    // The caller still holds the value.
  }
}
