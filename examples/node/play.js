// Has an engine play a game against itself, and shows its analysis before each turn.
//
//     npm install
//     node play.js [ENGINE [FLAG...]]        for example: node play.js tzaar --movetime 200
'use strict'

const {Controller} = require('@sabaki/gtp')

const [path = 'tzaar', ...flags] = process.argv.slice(2)
const engine = new Controller(path, flags)

async function ask(name, args = [], onLine = () => {}) {
  const reply = await engine.sendCommand({name, args}, ({line}) => onLine(line))
  if (reply.error) throw new Error(`${name}: ${reply.content}`)
  return reply.content
}

// "info KEY VALUE ... pv TURN ...": every key has one value, but for pv, which comes last.
function parseInfo(line) {
  const [pairs, pv] = line.split(' pv ')
  const words = pairs.split(' ')
  const info = {pv: pv.split(' ')}
  for (let i = 1; i < words.length; i += 2) info[words[i]] = words[i + 1]
  return info
}

// The reply to analyze streams on until the next command, so we send `stop` once it is deep enough.
async function analyze(depth) {
  let best, stopped
  await ask('analyze', ['interval', '1'], line => {
    if (!line.startsWith('info ')) return
    best = parseInfo(line)
    if (best.depth >= depth || best.win || best.loss) stopped ??= ask('stop')
  })
  await stopped
  return best
}

async function playGame() {
  await ask('newgame')
  while ((await ask('result')) === 'none') {
    const [, side] = (await ask('position')).split(' ')
    const {move, winrate} = await analyze(2)
    const turn = await ask('genmove', [side])
    if (turn === 'resign') return `${side} resigns`
    console.log(`${side} ${turn.padEnd(11)}  analysis: ${move.padEnd(11)}  winrate ${winrate}`)
  }
  return ask('result')
}

function giveUp(error) {
  console.error(error.message)
  process.exit(1)
}

engine.on('stderr', ({content}) => console.error(content))
engine.start()
engine.process.on('error', giveUp)
engine.process.stdin.on('error', () => {}) // if the engine has gone, the open command fails
playGame()
  .then(result => console.log(`result: ${result}`))
  .then(() => engine.stop(), giveUp)
