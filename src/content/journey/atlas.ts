// The map: seven towns, and between each two a road, a byway that forks from it and rejoins, and a secret off that.
// A stop is "Name" for wilds, "Name@" for a camp, "Name." for a quiet stretch, and "Name:trainer" for a trainer's post.
import type { Element } from "../looks.ts";

export interface RouteSketch {
  name: string;
  stops: string;
  /** "species level weight", for each wild creature. */
  wilds: string;
}

export interface Region {
  element: Element;
  road: RouteSketch;
  byway: RouteSketch;
  secret: RouteSketch;
  /** The town at its far end. */
  town: readonly [name: string, x: number, y: number];
}

/** Places are on a grid of this size, which the painting fills. */
export const MAP = { width: 1000, height: 1500, painting: "journey-map" } as const;

export const HOME = ["Hearthwick", 200, 1400] as const;

// biome-ignore format: one route to a line reads as a table
export const REGIONS: readonly Region[] = [
  {
    element: "grass",
    road: { name: "The Hearth Road", wilds: "cairn-rat 1 4, thornling 1 4, ember-whelp 1 2, arc-bat 1 2", stops: "Long Meadow, Stile:goatherd-pim, Poppy Field, Drovers' Fire@, Crossways:wren-1, Wood's Edge, Charcoal Camp@, Fallen Oak:old-tam, Fern Hollow" },
    byway: { name: "Glowcap Path", wilds: "sporecap 3 4, spark-wisp 3 3, briar-wolf 2 2, gloam-mantis 2 1", stops: "Hedge Gap, Hives:beekeeper-oda, Bramble Dell, Woodward's Hut@, Toadstool Ring:forager-nell, Glowcap Grove" },
    secret: { name: "The Old Orchard", wilds: "moss-stag 3 1, briar-wolf 3 2", stops: "The Old Orchard" },
    town: ["Mossgate", 780, 1290],
  },
  {
    element: "water",
    road: { name: "The Sinking Way", wilds: "mire-toad 3 4, brine-imp 3 4, sporecap 3 2, coil-eel 2 1", stops: "Alder Carr, Snares:poacher-grell, Black Pools, Stilt House@, Causeway:toll-man-bask, Sedge Flats, Ferry Steps:wren-2, Lantern Post@, Drowned Yard" },
    byway: { name: "The Reed Maze", wilds: "reef-reaver 3 3, drowned-bell 3 3, coil-eel 3 2, brine-imp 4 2", stops: "Reed Gate, Eel Traps:eel-wife-marn, Heron Bank, Sunken Shrine:sister-ebb, Punt Landing@, Thatch Stacks:reedcutter-jo" },
    secret: { name: "The Still Mere", wilds: "tide-serpent 3 1, drowned-bell 4 2", stops: "The Still Mere" },
    town: ["Bellmere", 190, 980],
  },
  {
    element: "rock",
    road: { name: "The Cairn Stair", wilds: "shale-beetle 5 4, cairn-rat 5 4, flint-boar 4 3, arc-bat 5 1", stops: "Last Reeds, Wayside Cross:pilgrim-ansa, Scree, Bothy@, Lookout:scout-verrin, Slate Fields, Rope Bridge:wren-3, Muleteers' Rest@, Nine Cairns" },
    byway: { name: "The Geode Galleries", wilds: "ledge-watcher 4 3, shale-beetle 6 3, arc-bat 6 3, flint-boar 5 1", stops: "Adit, Coalface:miner-dask, Amethyst Hall, Lamp Room@, Cutting Floor:cutter-isk, Echo Chamber:hermit-oll" },
    secret: { name: "The Buried Temple", wilds: "stunhklem 4 1, ledge-watcher 5 2", stops: "The Buried Temple" },
    town: ["Cairnhold", 800, 760],
  },
  {
    element: "fire",
    road: { name: "The Ash March", wilds: "cinder-hound 7 4, ember-whelp 7 4, ashmoth 5 3, flint-boar 5 1", stops: "Warm Stones, Border Post:captain-rusk, Grey Dunes, Hot Spring@, Bone Field:ash-reader-sul, Cinder Plain, Black Arch:wren-4, Clay Pits@, Smoking Ground" },
    byway: { name: "The Slag Run", wilds: "kiln-brute 6 3, ashmoth 6 3, cinder-hound 8 3, shale-beetle 8 1", stops: "Spoil Heaps, Furnace Door:stoker-hale, Glass River, Cold Forge@, Shard Yard:potter-imbe, Coke Ovens:warden-coke" },
    secret: { name: "The Widow's Flue", wilds: "pyre-widow 6 1, ashmoth 7 2", stops: "The Widow's Flue" },
    town: ["Kilnmouth", 210, 470],
  },
  {
    element: "electric",
    road: { name: "The Thunder Ridge", wilds: "spark-wisp 9 4, arc-bat 9 4, storm-raven 7 3, coil-eel 7 1", stops: "Ash Line, Iron Rods:rodman-tace, Struck Pines, Goat Shelter@, Brass Dial:dame-orrery, Humming Stones, Storm Bell:bellringer-hob, Lee Wall@, Knife Edge" },
    byway: { name: "The Cloud Pastures", wilds: "storm-raven 8 3, coil-eel 8 3, gloam-mantis 8 2, thunder-ram 6 1", stops: "Mist Gate, Kite Hill:kite-flier-wyn, High Tarn, Shieling@, Sheepfold:shepherd-aune, Raven Rocks" },
    secret: { name: "The Eye", wilds: "vaelstrom 4 1, thunder-ram 7 4", stops: "The Eye" },
    town: ["Stormwatch", 790, 270],
  },
  {
    element: "rock",
    road: { name: "The Pilgrim's Stair", wilds: "ledge-watcher 10 3, storm-raven 10 3, briar-wolf 10 2, stunhklem 7 1", stops: "Snow Line, Broken Sword:the-unsworn, White Field, Last Fire@, Thousandth Step:wren-5, Threshold." },
    byway: { name: "The Silent Cloister", wilds: "gloam-mantis 10 3, kiln-brute 10 3, reef-reaver 10 3, moss-stag 8 1", stops: "Frozen Garth, Postern:the-doorkeeper, Empty Cells, Refectory@" },
    secret: { name: "The Sleeping Peak", wilds: "orogoth 5 1, stunhklem 8 4", stops: "The Sleeping Peak" },
    town: ["The Summit", 430, 110],
  },
];
