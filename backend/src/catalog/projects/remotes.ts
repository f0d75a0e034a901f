// One git remote can be written in many ways.

/** As it is stored: without its protocol, port and credentials. */
export const normalizeRemote = (url: string): string =>
  url
    .trim()
    .replace(/^[a-z+]+:\/\//i, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([^/:]+):(?:\d+\/)?/, '$1/')
    .replace(/(\.git)?\/?$/, '')

const AZURE = [
  /^(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com\/v3\/([^/]+)\/([^/]+)\/([^/]+)$/,
  /^dev\.azure\.com\/([^/]+)\/(?:([^/]+)\/)?_git\/([^/]+)$/,
  /^([^/.]+)\.visualstudio\.com\/(?:defaultcollection\/)?(?:([^/]+)\/)?_git\/([^/]+)$/,
]

function azureSpellings(organisation: string, project: string, name: string): string[] {
  const hosts = [
    `dev.azure.com/${organisation}`,
    `${organisation}.visualstudio.com`,
    `${organisation}.visualstudio.com/defaultcollection`,
  ]
  return [
    ...['ssh.dev.azure.com', 'vs-ssh.visualstudio.com'].map((host) => `${host}/v3/${organisation}/${project}/${name}`),
    ...hosts.map((host) => `${host}/${project}/_git/${name}`),
    // A repository that is named as its project may go without that.
    ...(project === name ? hosts.map((host) => `${host}/_git/${name}`) : []),
  ]
}

/** Every stored form of a remote, in lower case, which hosts ignore. Other machines may have stored any of them. */
export function spellingsOf(remote: string): string[] {
  const lower = remote.toLowerCase()
  const [, organisation, project, name] = AZURE.map((form) => form.exec(lower)).find(Boolean) ?? []
  if (organisation && name) return azureSpellings(organisation, project ?? name, name)
  // Hosts offer SSH under a name of its own, and Bitbucket's servers put /scm before a path for HTTPS.
  const [, host, path] = /^(?:(?:www|ssh|altssh)\.)?([^/]+)\/+(?:scm\/(?=[^/]+\/))?(.+)$/.exec(lower) ?? []
  if (!host) return [lower]
  const paths = path?.includes('/') ? [path, `scm/${path}`] : [path]
  const forms = ['', 'www.', 'ssh.', 'altssh.'].flatMap((prefix) => paths.map((one) => `${prefix}${host}/${one}`))
  return [...new Set([...forms, lower])]
}

export const isSameRemote = (a: string, b: string): boolean => spellingsOf(a)[0] === spellingsOf(b)[0]
