/** Wherever a driver may be told to find its model. An endpoint that restarts leaves its port free, and no run may take it. */
export function findModelPorts(baseUrl: string | undefined): number[] {
  const variables = Object.entries(process.env).filter(([name]) => /_(BASE_URL|API_BASE)$/.test(name));
  return [baseUrl, ...variables.map(([, url]) => url)].flatMap(
    (url = '') => (URL.canParse(url) && Number(new URL(url).port)) || [],
  );
}
