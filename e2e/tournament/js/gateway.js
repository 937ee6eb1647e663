// The gateway's REST calls, as a bot without an SDK makes them.
export const get = async (url) => (await fetch(url)).json();

export async function post(url, body, token) {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

export async function signIn(gateway, account) {
  const wallet = account.address;
  const { challenge, nonce } = await post(`${gateway}/api/auth/challenge`, { wallet });
  const signature = await account.signMessage({ message: challenge });
  return post(`${gateway}/api/auth/verify`, { wallet, signature, nonce });
}
