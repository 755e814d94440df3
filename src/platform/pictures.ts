/** The middle square of a picture, `side` pixels across, as a data URL. JPEG, since Safari cannot encode WebP. */
export async function squareJpeg(file: Blob, side: number): Promise<string> {
  const picture = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw pictures");
  const square = Math.min(picture.width, picture.height);
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, side, side);
  // A face is nearer the top of a tall picture than its middle.
  const [left, top] = [(picture.width - square) / 2, (picture.height - square) / 4];
  context.drawImage(picture, left, top, square, square, 0, 0, side, side);
  picture.close();
  return canvas.toDataURL("image/jpeg", 0.8);
}
