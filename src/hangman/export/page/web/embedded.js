// Starts the homework that is in this file.

{
  const data = JSON.parse(element("data").textContent ?? "");
  const bytes = Uint8Array.from(atob(data.homework), (byte) => byte.charCodeAt(0));
  start({ ...data, homework: JSON.parse(new TextDecoder().decode(bytes)) });
}
