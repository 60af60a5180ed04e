export function streamOf(base64: string) {
  const binary = atob(base64);
  return new Blob([new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index))]).stream();
}
