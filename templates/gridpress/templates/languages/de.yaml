# German, model-translated.
words:
  all-first-published: '{genres} erschienen zuerst bei {publisher}.'
  answer-sheet: Lösungen
  date: Datum
  first-published: '{genre} erschien zuerst bei {publisher}.'
  hint-page: Tipp auf Seite {page}
  how-to-play: So geht es
  quotes: „“‚‘
  sheet: Blatt {number}
  some-add: Manche Rätsel fügen eine dieser Regeln hinzu und nennen sie über dem Gitter.
  stars-1: Sehr leicht
  stars-2: Leicht
  stars-3: Mittel
  stars-4: Schwer
  stars-5: Sehr schwer
  unrated: Weitere Rätsel
  by: von {author}
  rules: Regeln
  puzzles: Rätsel
  mixed-puzzles: Gemischte Rätsel
  other-rules: Außerdem gilt
  example: Beispiel
  puzzle: Rätsel
  solution: Lösung
  solutions: Lösungen
  code: Lösungscode
  solution-page: Lösung auf Seite {page}
  lifted-rules: Es gilt nicht
  changed-rules: In diesem Rätsel
  example-rules: Im Beispiel
  digit-range: Ziffern {first} bis {last}.
  puzzle-page: Rätsel auf Seite {page}
  proved: Hat nachweislich genau eine Lösung.
  all-proved: Jedes Rätsel in diesem Buch hat nachweislich genau eine Lösung.
  code-arrows: Ein Pfeil markiert jede Zeile oder Spalte des Codes.
  caution: Achtung
  incomplete: Ein Teil dieses Rätsels wurde nicht verstanden; es können Regeln fehlen.
  not-proved: Nicht bewiesen
  one-answer: Eine mögliche Lösung
  another-answer: Eine andere mögliche Lösung
  walkthrough: So wird es gelöst
  hints: Tipps
  walk-cells: r2c3 ist das Feld in Zeile 2, Spalte 3.
  walk-abridged: Der ganze Lösungsweg hat {count} Schritte; die, die eine Idee wiederholen, sind kurz gefasst oder nur gezeichnet.
  walk-boxes: Die Blöcke sind in Lesereihenfolge nummeriert.
  walk-way-in: Diese Schritte zeigen den Einstieg. Löse vom letzten Diagramm aus selbst weiter.
  walk-routine: Es folgen leichte Schritte ({ideas}).
  hint-marks: Jedes Diagramm zeigt das Gitter nach seinen Schritten und markiert die benutzten Hinweise und Felder.
  walk-clues: Jedes Diagramm zeigt das Gitter nach seinen Schritten; die benutzten Hinweise sind eingekreist oder dicker umrandet.
  walk-lacking: In Klammern stehen die Ziffern, die in einer Zeile, Spalte oder einem Block noch die fehlende sein können.
  contents: Inhalt
  introduction: Einleitung
  credits: Nachweise
  authors: Rätsel nach Autoren
  examples-by: Beispiele von {authors}.
  origins: Woher die Rätsel stammen
  copyright: Copyright © {year} {holder}. Alle Rechte vorbehalten.
  published: Erschienen bei {publisher}
  isbn: ISBN {isbn}
  most-proved: Jedes Rätsel, dessen Lösung hier steht, hat nachweislich keine andere.
  setter-adds: Zusatz des Autors
  proved-without: Hat auch ohne den Zusatz des Autors nachweislich genau eine Lösung.
  walk-without: Diese Schritte nutzen den Zusatz des Autors nicht; mit ihm kann es einen kürzeren Weg geben.
  others-proved: Jede hier gedruckte Lösung ist nachweislich die einzige, sofern sie nicht als Lösung des Autors gekennzeichnet ist.
  setters-solution: Lösung des Autors; nicht bewiesen
  difficulty: 'Schwierigkeit: {difficulty}'
  notes: Anmerkungen
  row: Zeile {number}
  column: Spalte {number}
  and: und
  or: oder
  box: Block
  boxes: Blöcke
  region: Bereich
  regions: Bereiche
  unless-dot: ', außer wenn ein Punkt sie verbindet'
  instruction-booklet: Anleitungsheft
  puzzle-booklet: Rätselheft
  key-sheet: Lösungsblatt
  points: '{points} Punkte'
  one-point: 1 Punkt
  points-heading: Punkte
  total: Summe
  rules-for: Für Rätsel {numbers}
  name: Name
  verdict-multiple: Dieses Rätsel hat mehr als eine Lösung. Ringe zeigen, wo sich diese beiden unterscheiden.
  verdict-none: Dieses Rätsel hat keine Lösung.
  verdict-mismatch: Dieses Rätsel hat eine Lösung, aber nicht die mitgespeicherte.
  verdict-unverified: Dieses Rätsel ist ungeprüft, daher wird keine Lösung gezeigt.
  verdict-timeout: Die Zeit für die Suche reichte nicht, daher wird keine Lösung gezeigt.
  verdict-unreadable: Dieses Rätsel ließ sich nicht vollständig lesen, daher wird keine Lösung gezeigt.
  walk-numbers: Die Zahl oben rechts in einem Feld nennt den Schritt, der es entscheidet.
  walk-shading: Ein Punkt markiert ein Feld, von dem feststeht, dass es {off} ist.
  walk-lit: Graue Felder sind beleuchtet.
  walk-wedges: Ein Keil markiert jedes Feld, das sie entscheiden.
  walk-loop: Ein Kreuz zeigt, wo der Rundweg nicht verlaufen kann. Neue Zeichen sind schwarz, frühere grau.
  walk-pencil: Kleine Ziffern sind die, die in einem Feld noch möglich sind; die durchgestrichenen schließen diese Schritte aus.
  walk-no-pencil: Die Felder sind zu klein für Kandidaten.
  walk-middles: Die kleine Zahl in der Mitte eines Feldes nennt den Schritt, der es entscheidet.
  walk-division: Ein kurzer Strich verbindet zwei Felder, die zusammengehören. Was schon vorher fertig war, ist grau.
  walk-division-steps: Eine kleine Zahl nennt den letzten Schritt, der dort eine Linie zieht.
  walk-division-ties: Ein kurzer Strich verbindet zwei Felder, die zusammengehören.
  walk-empty-dots: Ein großer Punkt markiert ein leeres Feld, ein kleiner ein Feld, das leer sein kann.
  walk-bridges: Eine gestrichelte Linie ist eine Brücke, die noch doppelt werden kann; ein Kreuz zeigt, wo keine sein kann. Neue Zeichen sind schwarz, frühere grau.
  walk-paths: Ein Kreuz zeigt, wo kein Weg verlaufen kann. Neue Zeichen sind schwarz, frühere grau.
  walk-slants: Neue Diagonalen sind schwarz, frühere grau.
  caption-mines: Minen
  caption-stars: Sterne
  outside-clues: Randhinweise
  clue-for-all: Jeder gilt zugleich für {rules}.
  which-clue: Welcher Hinweis wofür gilt
  goal-letters: Trage in jedes Feld einen der Buchstaben {letters:or} ein.
  grids-at: ' Ihre Felder oben links sind {cells}.'
  clue-above: die {clue} über Spalte {number}
  clue-below: die {clue} unter Spalte {number}
  clue-left: die {clue} links von Zeile {number}
  clue-right: die {clue} rechts von Zeile {number}
  walk-lines: Ein Kreuz zeigt, wo keine Linie verlaufen kann. Neue Zeichen sind schwarz, frühere grau.
  walk-modifiers: '{sign} markiert ein Feld, das {one} ist, ein Punkt in dieser Ecke eines, das es sicher nicht ist.'
  key: Legende
  key.entry: '{mark}, {colour}'
  key.entry-at: '{entry} ({places:, })'
  key.light: hell{colour}
  key.dark: dunkel{colour}
  key.numbered: '{colour} (Ton {number})'
  key.black: schwarz
  key.grey: grau
  key.white: weiß
  key.brown: braun
  key.red: rot
  key.orange: orange
  key.yellow: gelb
  key.green: grün
  key.turquoise: türkis
  key.blue: blau
  key.purple: lila
  key.pink: rosa
  key.line: Linie
  key.thermometer: Thermometer
  key.arrow: Pfeil
  key.wall: Wand
  key.cage: Käfig
  key.cell: Feld
  key.circle: Kreis
  key.dot: Punkt
  key.square: Quadrat
  key.diamond: Raute
  key.shape: Form
  key.text: Text
rule-text:
  akari.bulbs-out-of-sight: Keine Lampe scheint auf eine andere.
  akari.code: Gib die Position jeder Lampe an, von links oder von oben gezählt.
  akari.counts-beside: Eine Zahl gibt an, wie viele Lampen mit einer Seite an ihr Feld grenzen.
  akari.credit: Akari erschien zuerst in Puzzle Communication Nikoli, Band 95.
  akari.every-cell-lit: Eine Lampe beleuchtet ihr eigenes Feld sowie ihre Zeile und Spalte bis zum nächsten schwarzen Feld. Jedes weiße Feld muss beleuchtet sein.
  akari.goal: Setze Lampen in einige der weißen Felder.
  akari.title: Akari
  aqre.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  aqre.credit: Aqre wurde von Eric Fox erfunden.
  aqre.goal: Dicke Wände teilen das Gitter in Räume. Färbe einige Felder.
  aqre.no-four-in-line: Nie sind vier Felder in Folge in einer Zeile oder Spalte alle gefärbt oder alle ungefärbt, auch nicht über Wände hinweg.
  aqre.room-counts: Eine Zahl gibt an, wie viele Felder ihres Raums gefärbt sind. Ihr eigenes Feld darf gefärbt sein.
  aqre.shaded-connected: Die gefärbten Felder hängen alle über ihre Seiten zusammen.
  aqre.title: Aqre
  balance-loop.arms-at-circles: 'Er führt durch jeden Kreis und darf dort abbiegen. Von einem Kreis laufen zwei gerade Arme bis zum nächsten Knick: bei einem weißen Kreis gleich lang, bei einem schwarzen verschieden lang.'
  balance-loop.arms-at-circles.more: Eine Zahl ist die Summe der Längen beider Arme, in Schritten von Feld zu Feld.
  balance-loop.code: Gib der Reihe nach die Länge jedes Stücks des Rundwegs an, das darin entlangläuft, von Mitte zu Mitte, oder 0, wenn es keines gibt.
  balance-loop.credit: Balance Loop wurde von Prasanna Seshadri erfunden.
  balance-loop.goal: Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Mitten einiger Felder.
  balance-loop.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  balance-loop.title: Balance Loop
  battleships.code: Gib die Position jedes Schiffsfeldes an, von links oder von oben gezählt, oder 0, wenn es keines gibt.
  battleships.counts-in-lines: Eine Zahl am Rand gibt an, wie viele Schiffsfelder in ihrer Zeile oder Spalte liegen.
  battleships.counts-in-lines.more: In einer Zeile oder Spalte ohne Zahl dürfen beliebig viele liegen.
  battleships.goal: Finde die Flotte, die im Gitter versteckt ist.
  battleships.parts-as-shown: 'Manche Felder zeigen Wasser, als Wellen, oder einen Schiffsteil: ein rundes Ende, ein eckiges Mittelstück oder einen Kreis für ein Schiff aus einem Feld.'
  battleships.parts-as-shown.more: Eine Raute ist ein beliebiger Schiffsteil.
  battleships.ships-apart: Schiffe berühren sich nie, auch nicht an einer Ecke.
  battleships.title: Schiffe versenken
  battleships.whole-fleet: Verwende jedes Schiff unter dem Gitter einmal, waagerecht oder senkrecht.
  binairo.balanced: Jede Zeile und jede Spalte enthält gleich viele Nullen wie Einsen.
  binairo.balanced.more: Zwei Zeilen oder zwei Spalten dürfen gleich sein.
  binairo.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  binairo.goal: Trage in jedes leere Feld eine 0 oder eine 1 ein.
  binairo.no-triples: Nie stehen drei gleiche Ziffern in einer Zeile oder Spalte nebeneinander.
  binairo.title: Binairo
  calcudoku.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  calcudoku.goal: Trage in jedes Feld eine Ziffer von {first} bis {last} ein.
  calcudoku.rows-and-columns: In keiner Zeile oder Spalte steht eine Ziffer doppelt.
  calcudoku.targets: Die Ziffern jedes umrandeten Käfigs ergeben mit der angegebenen Rechenart die Zahl in seiner Ecke. In einem Käfig darf sich eine Ziffer wiederholen.
  calcudoku.targets.from-larger: Beginne beim Subtrahieren und Dividieren mit der größeren Ziffer.
  calcudoku.targets.from-largest: Beginne beim Subtrahieren und Dividieren mit der größten Ziffer des Käfigs, und ziehe alle anderen ab oder teile durch sie.
  calcudoku.targets.no-operation: Zeigt ein größerer Käfig keine Rechenart, kann es jede der vier sein.
  calcudoku.targets.one-cell: Ein Käfig aus einem Feld enthält einfach seine Zahl.
  calcudoku.title: Calcudoku
  canal-view.clues-unshaded: Ein Feld mit einer Zahl wird nie gefärbt.
  canal-view.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  canal-view.counts-in-sight: Eine Zahl gibt an, wie viele gefärbte Felder sie in ihrer Zeile und Spalte sieht. Ungefärbte Felder versperren die Sicht.
  canal-view.credit: Canal View wurde von Prasanna Seshadri erfunden.
  canal-view.goal: Färbe einige Felder, sodass ein Kanal entsteht.
  canal-view.no-pools: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt.
  canal-view.shaded-connected: Die gefärbten Felder bilden einen Kanal, der über ihre Seiten zusammenhängt.
  canal-view.title: Canal View
  castle-wall.code: Gib der Reihe nach die Länge jedes Stücks des Rundwegs an, das darin entlangläuft, von Mitte zu Mitte, oder 0, wenn es keines gibt.
  castle-wall.colours-tell-sides: Der Rundweg betritt nie das Feld eines Hinweises. Weiße Hinweise liegen innen, schwarze außen.
  castle-wall.colours-tell-sides.more: Ein grauer Hinweis kann innen oder außen liegen.
  castle-wall.counts-steps: Eine Zahl zählt die Schritte des Rundwegs von Feld zu Feld, die in Pfeilrichtung in ihrer Zeile oder Spalte verlaufen, an anderen Hinweisen vorbei bis zum Rand.
  castle-wall.credit: Castle Wall wurde von Palmer Mebane erfunden.
  castle-wall.goal: Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Mitten einiger Felder.
  castle-wall.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  castle-wall.title: Castle Wall
  cave.clues-unshaded: Ein Feld mit einer Zahl wird nie gefärbt.
  cave.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  cave.counts-in-sight: Eine Zahl gibt an, wie viele Felder sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Gefärbte Felder versperren die Sicht.
  cave.credit: Die Höhle erschien zuerst bei Nikoli, als Bag.
  cave.goal: Färbe einige Felder, sodass eine Höhle übrig bleibt.
  cave.shaded-reach-edge: Jedes gefärbte Feld ist über gefärbte Felder, Seite an Seite, mit dem Rand des Gitters verbunden.
  cave.title: Höhle
  cave.unshaded-connected: Die ungefärbten Felder bilden eine Höhle, die über ihre Seiten zusammenhängt.
  country-road.code: Gib der Reihe nach die Länge jedes Stücks des Rundwegs an, das darin entlangläuft, von Mitte zu Mitte, oder 0, wenn es keines gibt.
  country-road.counts-visits: Eine Zahl gibt an, wie viele Felder ihres Raums der Rundweg besucht.
  country-road.credit: Country Road erschien zuerst bei Nikoli.
  country-road.each-room-once: Der Rundweg führt durch jeden Raum und kehrt nie in einen zurück, den er verlassen hat.
  country-road.each-room-once.more: Er kreuzt nie eine Wand, die auf beiden Seiten denselben Raum hat.
  country-road.goal: Dicke Wände teilen das Gitter in Räume. Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Mitten einiger Felder.
  country-road.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  country-road.title: Country Road
  country-road.visits-beside-walls: Von zwei Feldern, zwischen denen eine Wand steht, besucht der Rundweg mindestens eines.
  creek.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  creek.counts-at-points: Eine Zahl gibt an, wie viele gefärbte Felder an ihrem Punkt zusammentreffen.
  creek.credit: Creek erschien zuerst bei Nikoli.
  creek.goal: Färbe einige Felder.
  creek.title: Creek
  creek.unshaded-connected: Die ungefärbten Felder hängen alle über ihre Seiten zusammen.
  dominosa.code: Gib der Reihe nach an, wie viele ihrer Felder in jedem Dominostein liegen, den sie durchquert.
  dominosa.credit: Dominosa wird meist O. S. Adler zugeschrieben.
  dominosa.each-domino-once: Verwende jeden Dominostein unter dem Gitter genau einmal. Er darf beliebig gedreht liegen.
  dominosa.goal: Zerlege das Gitter entlang seiner Linien in Dominosteine aus je zwei Feldern.
  dominosa.title: Dominosa
  double-choco.code: Gib der Reihe nach an, wie viele ihrer Felder in jedem Block liegen, den sie durchquert.
  double-choco.credit: Double Choco erschien zuerst in Puzzle Communication Nikoli, Band 163.
  double-choco.goal: Teile das Gitter entlang seiner Linien in Blöcke.
  double-choco.title: Double Choco
  double-choco.twin-blocks: Jeder Block besteht aus einem weißen und einem grauen Teil gleicher Größe und Form; einer darf gedreht oder gespiegelt sein. Eine Zahl gibt an, wie viele Felder ihr eigener Teil hat. Ein Block darf eine, mehrere oder keine Zahl enthalten.
  double-choco.twin-blocks.more: Ein Fragezeichen steht für eine beliebige Zahl.
  easy-as-abc.code: Gib die Buchstaben der Reihe nach an, von links nach rechts oder von oben nach unten, ohne leere Felder.
  easy-as-abc.first-letters: Ein Buchstabe am Rand ist der erste, auf den man von dieser Seite in seiner Zeile oder Spalte trifft; leere Felder zählen nicht.
  easy-as-abc.goal: Trage Buchstaben in das Gitter ein, höchstens einen je Feld.
  easy-as-abc.rows-and-columns: Jede Zeile und jede Spalte enthält jeden der Buchstaben A bis {last} genau einmal.
  easy-as-abc.title: Buchstabensalat
  fillomino.code: Gib die Zahlen der Reihe nach an, von links nach rechts oder von oben nach unten.
  fillomino.credit: Fillomino erschien zuerst bei Nikoli.
  fillomino.equal-sizes-apart: Zwei gleich große Bereiche grenzen nie mit einer Seite aneinander.
  fillomino.equal-sizes-apart.more: Eine vorgegebene Grenze muss zwei Bereiche trennen.
  fillomino.goal: Teile das Gitter entlang seiner Linien in Bereiche, und trage die Größe jedes Bereichs in seine Felder ein.
  fillomino.number-is-size: Eine Zahl gibt an, wie viele Felder ihr Bereich hat. Ein Bereich darf eine, mehrere oder keine Zahl enthalten.
  fillomino.number-is-size.more: Ein Fragezeichen steht für eine beliebige Zahl.
  fillomino.title: Fillomino
  futoshiki.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  futoshiki.goal: Trage in jedes Feld eine Ziffer von {first} bis {last} ein.
  futoshiki.rows-and-columns: In keiner Zeile oder Spalte steht eine Ziffer doppelt.
  futoshiki.signs: Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.
  futoshiki.title: Futoshiki
  galaxies.code: Gib der Reihe nach an, wie viele ihrer Felder in jeder Galaxie liegen, die sie durchquert.
  galaxies.credit: Galaxien erschien zuerst bei Nikoli, als Tentai Show.
  galaxies.goal: Teile das Gitter entlang seiner Linien in Bereiche, die Galaxien heißen.
  galaxies.symmetric-about-dots: Jede Galaxie enthält genau einen Punkt und sieht nach einer halben Drehung um diesen Punkt gleich aus.
  galaxies.symmetric-about-dots.more: Färbe zum Schluss die Galaxien der schwarzen Punkte.
  galaxies.title: Galaxien
  hashi.bridges-never-cross: Eine Brücke kreuzt nie eine andere und führt nie über eine Insel.
  hashi.code: Gib der Reihe nach die Zahl der Brücken von jeder ihrer Inseln zur nächsten an, mit 0, wo keine ist.
  hashi.counts-bridges: Eine Zahl gibt an, wie viele Brücken an ihrer Insel enden.
  hashi.counts-bridges.more: Eine Insel mit ? darf jede Zahl haben.
  hashi.credit: Hashiwokakero erschien zuerst bei Nikoli.
  hashi.goal: Verbinde die Inseln mit geraden Brücken, waagerecht oder senkrecht, höchstens zwei je Inselpaar.
  hashi.islands-joined: Die Brücken verbinden alle Inseln zu einem Netz.
  hashi.title: Hashi
  heyawake.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  heyawake.credit: Heyawake erschien zuerst bei Nikoli.
  heyawake.goal: Dicke Wände teilen das Gitter in Räume. Färbe einige Felder.
  heyawake.room-counts: Eine Zahl gibt an, wie viele Felder ihres Raums gefärbt sind. Ihr eigenes Feld darf gefärbt sein.
  heyawake.runs-cross-one-wall: Eine gerade Reihe ungefärbter Felder kreuzt höchstens eine Wand.
  heyawake.shaded-apart: Zwei gefärbte Felder grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  heyawake.title: Heyawake
  heyawake.unshaded-connected: Die ungefärbten Felder hängen alle über ihre Seiten zusammen.
  hidoku.code: Gib die Zahlen der Reihe nach an, von links nach rechts oder von oben nach unten.
  hidoku.consecutive-touch: Aufeinanderfolgende Zahlen stehen in Feldern, die sich an einer Seite oder Ecke berühren.
  hidoku.goal: Trage jede Zahl von {first} bis {last} einmal ein, eine in jedes Feld.
  hidoku.title: Hidoku
  hitori.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  hitori.credit: Hitori erschien zuerst bei Nikoli.
  hitori.goal: Färbe einige Felder.
  hitori.shaded-apart: Zwei gefärbte Felder grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  hitori.title: Hitori
  hitori.unshaded-connected: Die ungefärbten Felder hängen alle über ihre Seiten zusammen.
  hitori.unshaded-distinct: In keiner Zeile oder Spalte bleibt eine Zahl zweimal ungefärbt.
  kakuro.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  kakuro.distinct-in-runs: In einer ununterbrochenen Reihe weißer Felder, waagerecht oder senkrecht, steht keine Ziffer doppelt.
  kakuro.goal: Trage in jedes weiße Feld eine Ziffer von {first} bis {last} ein.
  kakuro.run-sums: Eine Zahl über einer Diagonale ist die Summe der Reihe rechts von ihr, eine Zahl darunter die Summe der Reihe unter ihr.
  kakuro.title: Kakuro
  kurodoko.clues-unshaded: Ein Feld mit einer Zahl wird nie gefärbt.
  kurodoko.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  kurodoko.counts-in-sight: Eine Zahl gibt an, wie viele Felder sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Gefärbte Felder versperren die Sicht.
  kurodoko.credit: Kurodoko erschien zuerst bei Nikoli.
  kurodoko.goal: Färbe einige Felder.
  kurodoko.shaded-apart: Zwei gefärbte Felder grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  kurodoko.title: Kurodoko
  kurodoko.unshaded-connected: Die ungefärbten Felder hängen alle über ihre Seiten zusammen.
  kurotto.clues-unshaded: Ein Feld mit einem Kreis wird nie gefärbt.
  kurotto.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  kurotto.counts-blocks: Gefärbte Felder, die über ihre Seiten zusammenhängen, bilden einen Block. Eine Zahl ist die Summe der Felder aller Blöcke, die mit einer Seite an ihr Feld grenzen; jeder Block zählt einmal.
  kurotto.credit: Kurotto erschien zuerst bei Nikoli.
  kurotto.goal: Färbe einige Felder.
  kurotto.title: Kurotto
  lits.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  lits.credit: LITS erschien zuerst in Puzzle Communication Nikoli, Band 104, als Nuruomino.
  lits.goal: Färbe einige Felder.
  lits.no-pools: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt.
  lits.shaded-connected: Die gefärbten Felder hängen alle über ihre Seiten zusammen.
  lits.tetromino-in-each: 'Jeder umrandete Raum enthält ein Tetromino: vier gefärbte Felder in L-, I-, T- oder S-Form.'
  lits.tetromino-in-each.more: Ein Tetromino kreuzt nie eine Wand, auch keine, die in seinem Raum endet.
  lits.title: LITS
  lits.touching-shapes-differ: Tetrominos, die mit einer Seite aneinandergrenzen, haben verschiedene Formen. Gedrehte und gespiegelte Formen gelten als gleich.
  masyu.black-pearls: Er biegt in jeder schwarzen Perle ab und läuft geradeaus durch die Felder davor und danach.
  masyu.code: Gib der Reihe nach die Länge jedes Stücks des Rundwegs an, das darin entlangläuft, von Mitte zu Mitte, oder 0, wenn es keines gibt.
  masyu.credit: Masyu erschien zuerst bei Nikoli.
  masyu.goal: Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Mitten einiger Felder.
  masyu.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  masyu.title: Masyu
  masyu.white-pearls: Er läuft geradeaus durch jede weiße Perle und biegt im Feld davor, im Feld danach oder in beiden ab.
  minesweeper.clues-unshaded: Ein Feld mit einer Zahl enthält keine Mine.
  minesweeper.code: Gib der Reihe nach die Länge jeder Gruppe von Minen an, oder 0, wenn es keine gibt.
  minesweeper.counts-around: Eine Zahl gibt an, wie viele Minen ihr Feld berühren, auch über Eck.
  minesweeper.goal: Setze Minen in einige Felder, höchstens eine in jedes.
  minesweeper.title: Minesweeper
  minesweeper.total: Die Zahl der Minen ist insgesamt {total}.
  moon-or-sun.code: Gib der Reihe nach die Länge jedes Stücks des Rundwegs an, das darin entlangläuft, von Mitte zu Mitte, oder 0, wenn es keines gibt.
  moon-or-sun.credit: Mond oder Sonne erschien zuerst bei Nikoli.
  moon-or-sun.each-room-once: Der Rundweg führt durch jeden Raum und kehrt nie in einen zurück, den er verlassen hat.
  moon-or-sun.each-room-once.more: Er kreuzt nie eine Wand, die auf beiden Seiten denselben Raum hat.
  moon-or-sun.goal: Dicke Wände teilen das Gitter in Räume. Zeichne einen geschlossenen Rundweg waagerecht und senkrecht durch die Mitten einiger Felder.
  moon-or-sun.kinds-alternate: Entlang des Rundwegs wechseln sich Mondräume und Sonnenräume ab.
  moon-or-sun.one-kind-in-each-room: In jedem Raum besucht er alle Monde und keine Sonne oder alle Sonnen und keinen Mond, und mindestens eines davon.
  moon-or-sun.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  moon-or-sun.title: Mond oder Sonne
  mosaic.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  mosaic.counts-around: Eine Zahl gibt an, wie viele Felder unter ihrem eigenen und den angrenzenden gefärbt sind, auch über Eck. Ein Feld mit einer Zahl darf gefärbt sein.
  mosaic.goal: Färbe einige Felder, sodass ein Bild entsteht.
  mosaic.title: Mosaik
  nonogram.code: Gib der Reihe nach die Länge jeder Gruppe ungefärbter Felder an, oder 0, wenn es keine gibt.
  nonogram.goal: Färbe einige Felder, sodass ein Bild entsteht.
  nonogram.run-lengths: Die Zahlen an einer Zeile oder Spalte geben der Reihe nach die Länge jeder Gruppe gefärbter Felder darin an. Zwischen zwei Gruppen liegt mindestens ein ungefärbtes Feld.
  nonogram.run-lengths.more: Eine Reihe mit ? darf beliebige Gruppen enthalten oder keine.
  nonogram.title: Nonogramm
  norinori.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  norinori.credit: Norinori erschien zuerst in Puzzle Communication Nikoli, Band 124.
  norinori.dominoes: 'Gefärbte Felder bilden Dominos: Jedes grenzt mit einer Seite an genau ein anderes. Ein Domino darf eine dicke Linie kreuzen, und Dominos dürfen sich an einer Ecke berühren.'
  norinori.goal: Färbe einige Felder.
  norinori.so-many-in-each: Jeder umrandete Raum enthält genau zwei gefärbte Felder.
  norinori.title: Norinori
  numberlink.code: Gib für jedes Feld der Reihe nach die Zahl seines Wegs an, oder 0, wenn es auf keinem liegt.
  numberlink.goal: Verbinde je zwei gleiche Zahlen durch einen Weg, waagerecht und senkrecht von Feld zu Feld.
  numberlink.joins-pairs: Jeder Weg führt von einer Zahl zu ihrem Zwilling.
  numberlink.joins-pairs.more: Felder dürfen leer bleiben.
  numberlink.no-branches: Wege verzweigen und kreuzen sich nie, teilen kein Feld und führen nie durch eine Zahl.
  numberlink.title: Arukone
  nurikabe.clues-unshaded: Ein Feld mit einer Zahl wird nie gefärbt.
  nurikabe.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  nurikabe.credit: Nurikabe erschien zuerst bei Nikoli.
  nurikabe.goal: Färbe einige Felder, sodass ein Meer entsteht.
  nurikabe.islands: Die ungefärbten Felder bilden Inseln, die über ihre Seiten zusammenhängen. Jede Insel enthält genau eine Zahl, die angibt, wie viele Felder sie hat.
  nurikabe.no-pools: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt.
  nurikabe.shaded-connected: Die gefärbten Felder bilden ein Meer, das über ihre Seiten zusammenhängt.
  nurikabe.title: Nurikabe
  nurimisaki.capes-are-circled: Kein ungefärbtes Feld ohne Kreis ist ein Kap.
  nurimisaki.circles-are-capes: 'Ein Kreis markiert ein Kap: ein Feld mit genau einem ungefärbten Nachbarfeld. Hat es eine Zahl, so zählt sie die ungefärbten Felder in gerader Linie, das eigene mitgezählt.'
  nurimisaki.clues-unshaded: Ein Feld mit einem Kreis wird nie gefärbt.
  nurimisaki.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  nurimisaki.goal: Färbe einige Felder.
  nurimisaki.no-plain-blocks: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt oder ganz ungefärbt.
  nurimisaki.title: Nurimisaki
  nurimisaki.unshaded-connected: Die ungefärbten Felder hängen alle über ihre Seiten zusammen.
  ripple-effect.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  ripple-effect.credit: Ripple Effect erschien zuerst in Puzzle Communication Nikoli, Band 73.
  ripple-effect.goal: Trage in jedes Feld eine Ziffer ein.
  ripple-effect.rooms: 'Jeder umrandete Raum enthält die Ziffern von 1 bis zur Zahl seiner Felder je einmal: ein Raum aus drei Feldern also 1, 2 und 3.'
  ripple-effect.spacing: 'Zwischen gleichen Ziffern einer Zeile oder Spalte liegen mindestens so viele Felder, wie die Ziffer angibt: eines zwischen zwei Einsen, drei zwischen zwei Dreien.'
  ripple-effect.spacing.more: Ein Loch im Gitter zählt als Feld.
  ripple-effect.title: Ripple Effect
  shakashaka.code: Gib der Reihe nach die Länge jeder Gruppe von Feldern mit Dreiecken an, oder 0, wenn es keine gibt.
  shakashaka.counts-triangles: Eine Zahl gibt an, wie viele Dreiecke in den Feldern liegen, die mit einer Seite an ihres grenzen.
  shakashaka.credit: Shakashaka erschien zuerst in Puzzle Communication Nikoli, Band 123.
  shakashaka.goal: Färbe einige weiße Felder zur Hälfte, sodass schwarze Dreiecke entstehen.
  shakashaka.title: Shakashaka
  shakashaka.white-rectangles: Jede weiße Fläche, die übrig bleibt, ist ein Rechteck, gerade oder um 45 Grad gedreht.
  shikaku.code: Gib der Reihe nach an, wie viele ihrer Felder in jedem Rechteck liegen, das sie durchquert.
  shikaku.credit: Shikaku erschien zuerst bei Nikoli.
  shikaku.goal: Zerlege das Gitter entlang seiner Linien in Rechtecke. Auch ein Quadrat ist ein Rechteck.
  shikaku.number-is-area: Jedes Rechteck enthält genau eine Zahl, die angibt, wie viele Felder es hat.
  shikaku.number-is-area.more: Ein Fragezeichen steht für eine beliebige Zahl.
  shikaku.title: Shikaku
  shimaguni.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  shimaguni.credit: Shimaguni erschien zuerst in Puzzle Communication Nikoli, Band 117.
  shimaguni.goal: Färbe einige Felder.
  shimaguni.island-in-each: 'Jeder umrandete Raum enthält eine Insel: gefärbte Felder, die über ihre Seiten zusammenhängen.'
  shimaguni.islands-apart: Inseln verschiedener Räume grenzen nie mit einer Seite aneinander.
  shimaguni.neighbours-differ-in-size: Räume mit einer gemeinsamen Wand haben verschieden große Inseln.
  shimaguni.room-counts: Eine Zahl ist die Größe der Insel ihres Raums. Ihr eigenes Feld darf gefärbt sein.
  shimaguni.title: Shimaguni
  simple-loop.code: Gib der Reihe nach die Länge jedes Stücks des Rundwegs an, das darin entlangläuft, von Mitte zu Mitte, oder 0, wenn es keines gibt.
  simple-loop.goal: Zeichne einen geschlossenen Rundweg waagerecht und senkrecht von Feldmitte zu Feldmitte.
  simple-loop.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  simple-loop.title: Einfacher Rundweg
  simple-loop.visits-open-cells: Der Rundweg besucht jedes weiße Feld und kein schwarzes.
  skyscrapers.buildings-seen: 'Eine Zahl am Rand gibt an, wie viele Häuser von dort zu sehen sind: die, die höher sind als alle vor ihnen.'
  skyscrapers.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  skyscrapers.credit: Hochhäuser wird Masanori Natsuhara zugeschrieben.
  skyscrapers.goal: 'Trage in jedes Feld eine Ziffer von {first} bis {last} ein: die Höhe seines Hauses.'
  skyscrapers.rows-and-columns: In keiner Zeile oder Spalte steht eine Ziffer doppelt.
  skyscrapers.title: Hochhäuser
  slant.code: 'Gib für jedes Feld der Reihe nach eine Ziffer an: 1, wenn seine Diagonale nach rechts steigt, sonst 0.'
  slant.counts-meeting: Eine Zahl gibt an, wie viele Diagonalen ihren Punkt berühren.
  slant.credit: Slalom erschien zuerst bei Nikoli, als Gokigen Naname.
  slant.goal: Zeichne in jedes Feld eine der beiden Diagonalen.
  slant.no-circuits: Die Diagonalen bilden nie einen geschlossenen Ring, gleich welcher Größe.
  slant.title: Slalom
  slitherlink.code: Gib der Reihe nach die Länge jeder Gruppe von Feldern innerhalb des Rundwegs an, oder 0, wenn es keine gibt.
  slitherlink.counts-sides: Eine Zahl gibt an, an wie vielen Seiten ihres Feldes der Rundweg entlangläuft.
  slitherlink.credit: Der Rundweg erschien zuerst bei Nikoli, als Slitherlink.
  slitherlink.goal: Verbinde benachbarte Punkte waagerecht und senkrecht zu einem geschlossenen Rundweg.
  slitherlink.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  slitherlink.title: Rundweg
  smullyanic-dynasty.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  smullyanic-dynasty.counts-lie-when-shaded: Das Reich eines Feldes besteht aus ihm selbst und den Feldern, die es berühren, auch über Eck. Die Zahl eines Ritters ist die Anzahl der Schurken in seinem Reich. Die Zahl eines Schurken ist alles andere als diese Anzahl, bei der er selbst mitzählt.
  smullyanic-dynasty.credit: Smullyanic Dynasty wurde von Adam R. Wood (Zotmeister) erfunden.
  smullyanic-dynasty.goal: Jedes Feld ist ein Ritter, der die Wahrheit sagt, oder ein Schurke, der lügt. Färbe die Schurken.
  smullyanic-dynasty.shaded-apart: Zwei Schurken grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  smullyanic-dynasty.title: Smullyanic Dynasty
  smullyanic-dynasty.unshaded-connected: Die Ritter hängen alle über ihre Seiten zusammen.
  star-battle.code: Gib die Position jedes Sterns an, von links oder von oben gezählt.
  star-battle.goal: Setze Sterne in einige Felder, höchstens einen in jedes.
  star-battle.never-touch: Zwei Sterne berühren sich nie, auch nicht an einer Ecke.
  star-battle.so-many-in-each: Jede Zeile, jede Spalte und jeder umrandete Bereich enthält so viele Sterne, wie über dem Gitter steht.
  star-battle.title: Star Battle
  sudoku.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  sudoku.goal: Trage in jedes Feld eine Ziffer von {first} bis {last} ein.
  sudoku.regions: In keinem umrandeten {region} steht eine Ziffer doppelt.
  sudoku.rows-and-columns: In keiner Zeile oder Spalte steht eine Ziffer doppelt.
  sudoku.rows-and-columns.more: Das Spielfeld besteht aus {count} überlappenden {side}×{side}-Gittern.{where} In keiner Zeile oder Spalte eines Gitters steht eine Ziffer doppelt.
  sudoku.title: Sudoku
  suguru.code: Gib die Ziffern der Reihe nach an, von links nach rechts oder von oben nach unten.
  suguru.equal-never-touch: Gleiche Ziffern berühren sich nie, auch nicht an einer Ecke.
  suguru.goal: Trage in jedes Feld eine Ziffer ein.
  suguru.rooms: 'Jeder umrandete Raum enthält die Ziffern von 1 bis zur Zahl seiner Felder je einmal: ein Raum aus drei Feldern also 1, 2 und 3.'
  suguru.title: Suguru
  tapa.clues-unshaded: Ein Feld mit einem Hinweis wird nie gefärbt.
  tapa.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  tapa.credit: Tapa wurde von Serkan Yürekli erfunden.
  tapa.goal: Färbe einige Felder, sodass eine Mauer entsteht.
  tapa.no-pools: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt.
  tapa.runs-in-rings: Ein Hinweis nennt in beliebiger Reihenfolge die Längen der Gruppen gefärbter Felder im Ring um ihn herum. Zwischen zwei Gruppen liegt mindestens ein ungefärbtes Feld.
  tapa.runs-in-rings.more: Jedes ? steht für eine Gruppe beliebiger Länge{lone||. Ein einzelnes ? darf auch 0 sein}.
  tapa.shaded-connected: Die gefärbten Felder bilden eine Mauer, die über ihre Seiten zusammenhängt.
  tapa.title: Tapa
  tents.code: Gib die Position jedes Zelts an, von links oder von oben gezählt.
  tents.counts-in-lines: Eine Zahl gibt an, wie viele Zelte in ihrer Zeile oder Spalte stehen.
  tents.counts-in-lines.more: In einer Zeile oder Spalte ohne Zahl dürfen beliebig viele liegen.
  tents.goal: Stelle neben jeden Baum ein Zelt in ein leeres Feld.
  tents.never-touch: Zwei Zelte berühren sich nie, auch nicht an einer Ecke.
  tents.tent-for-each-tree: Zu jedem Baum gehört genau ein Zelt und umgekehrt; die beiden grenzen mit einer Seite aneinander. Ein Zelt darf auch neben fremden Bäumen stehen.
  tents.title: Zeltlager
  variant.ambiguous-thermometer.heading: Thermometer ohne Kugel
  variant.ambiguous-thermometer.text: Auf einem Band mit weißen Strichen steigen die Ziffern vom einen oder vom anderen Ende aus an.
  variant.ambiguous-thermometer.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.anti-diagonals.heading: Anti-Diagonalen
  variant.anti-diagonals.text: Jede der beiden gestrichelten Diagonalen enthält genau drei verschiedene Ziffern.
  variant.anti-king.heading: Anti-König
  variant.anti-king.text: Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.
  variant.anti-knight.heading: Anti-Springer
  variant.anti-knight.text: Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.
  variant.anti-quadruple.heading: Anti-Quadrupel
  variant.anti-quadruple.text: Keine Ziffer in einem grauen Oval auf einer Ecke steht in den vier Feldern darum.
  variant.anti-taxicab.heading: Anti-Taxi
  variant.anti-taxicab.text: Zwei Felder mit derselben Ziffer X sind nie genau X Schritte voneinander entfernt, waagerecht und senkrecht auf dem kürzesten Weg gezählt.
  variant.arrow.heading: Pfeile
  variant.arrow.more: Ein längerer Kreis enthält eine Zahl, die nach rechts oder nach unten gelesen wird.
  variant.arrow.text: Die Summe der Ziffern auf einem Pfeil ist die Ziffer in seinem Kreis.
  variant.arrow.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.average-arrow.heading: Mittelwertpfeile
  variant.average-arrow.more: Ein längerer Kreis enthält eine Zahl, die nach rechts oder nach unten gelesen wird.
  variant.average-arrow.text: Die Ziffer in einem Kreis ist der Mittelwert der Ziffern auf seinem gestrichelten Pfeil.
  variant.before-highest.heading: Vor der Größten
  variant.before-highest.text: Eine Zahl am Rand ist die Summe der Ziffern zwischen ihr und der {n} ihrer Zeile oder Spalte.
  variant.between.heading: Zwischenlinien
  variant.between.text: Die Ziffern auf einer blassen Linie zwischen zwei Kreisen liegen echt zwischen denen in den Kreisen.
  variant.between.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.bounded-cage.heading: Begrenzte Summen
  variant.bounded-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.bounded-cage.text: In einem Käfig mit einem Zeichen vor der Zahl wiederholt sich keine Ziffer. Seine Summe ist kleiner (<) oder größer (>) als diese Zahl.
  variant.box-indexer.heading: Blockzeiger
  variant.box-indexer.text: Nummeriere die Stellen eines {region}s in Lesereihenfolge. Eine Ziffer mit B nennt die Stelle, an der in ihrem {region} die Nummer der eigenen Stelle des markierten Feldes steht.
  variant.candidates.heading: Kandidaten
  variant.candidates.text: Ein Feld mit kleinen Ziffern am unteren Rand enthält eine davon.
  variant.chaos-construction.heading: Chaos-Konstruktion
  variant.chaos-construction.more: Einige Grenzen sind vorgegeben.
  variant.chaos-construction.text: Teile das Gitter in Bereiche aus {n} Feldern, die über ihre Seiten zusammenhängen. In keinem Bereich steht eine Ziffer doppelt.
  variant.chinese-whispers.heading: Chinesische Flüsterlinien
  variant.chinese-whispers.more: Eine Zahl auf der Linie nennt stattdessen den Höchstabstand.
  variant.chinese-whispers.text: Ziffern, die auf einer Doppelreihe kurzer Striche aufeinanderfolgen, unterscheiden sich um höchstens {usual}.
  variant.chinese-whispers.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.clone.heading: Klone
  variant.clone.text: Graue Felder mit passenden Kennzeichen, etwa A1 und a1, enthalten dieselbe Ziffer.
  variant.colour-seen.heading: Ausblicke
  variant.colour-seen.text: Die Ziffer in einem unterbrochenen Kreis zählt die Felder ihrer eigenen Farbe, die sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Die andere Farbe versperrt die Sicht.
  variant.colour-sum.heading: Farbsummenlinien
  variant.colour-sum.text: Eine graue Linie wechselt mindestens einmal zwischen gefärbten und ungefärbten Feldern. Das teilt sie in Abschnitte mit gleicher Summe.
  variant.column-indexer.heading: Spaltenzeiger
  variant.column-indexer.text: Eine Ziffer mit C nennt die Spalte, in der in ihrer Zeile die Nummer der eigenen Spalte des markierten Feldes steht.
  variant.connected-cage.heading: Verbundene Ziffern
  variant.connected-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.connected-cage.text: In einem Käfig mit J hängen die Felder, die eine der Ziffern vor dem J enthalten, innerhalb des Käfigs über ihre Seiten zusammen. Es gibt mindestens ein solches Feld.
  variant.contains.heading: Genannte Ziffern
  variant.contains.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.contains.text: Ein Käfig mit C enthält jede Ziffer vor dem C, mindestens so oft, wie sie genannt ist.
  variant.counting-circles.heading: Zählkreise
  variant.counting-circles.more: Ein Kreis, der zu einer Linie oder einem Pfeil gehört, zählt nur, wenn er doppelt gezeichnet ist.
  variant.counting-circles.text: Eine Ziffer in einem dünnen Kreis gibt an, wie viele der dünnen Kreise diese Ziffer enthalten.
  variant.counting-set.heading: Zählgruppen
  variant.counting-set.text: Eine Ziffer in einem Kreis mit Buchstaben gibt an, wie viele Kreise mit diesem Buchstaben diese Ziffer enthalten.
  variant.counts-around.heading: Zahlen ringsum
  variant.counts-around.text: Eine einfache Zahl ist ungefärbt und zählt die gefärbten Felder, die sie berühren, auch über Eck.
  variant.counts-in-sight.heading: Zahlen mit Ausblick
  variant.counts-in-sight.text: Eine einfache Zahl ist ungefärbt und zählt die Felder, die sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Gefärbte Felder versperren die Sicht.
  variant.diagonal-skyscrapers.heading: Diagonale Hochhäuser
  variant.diagonal-skyscrapers.text: Eine Zahl mit einem Pfeil zählt die Ziffern ihrer Diagonale, die größer sind als alle davor. Die erste zählt immer.
  variant.diagonals.heading: Diagonalen
  variant.diagonals.text: Auch jede der beiden Hauptdiagonalen enthält jeden Buchstaben genau einmal.
  variant.difference.heading: Weiße Punkte
  variant.difference.more: Eine Zahl im Punkt nennt stattdessen die Differenz.
  variant.difference.text: Ziffern, die ein weißer Punkt verbindet, unterscheiden sich um {usual}.
  variant.difference.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.different-difference.heading: Linien verschiedener Differenzen
  variant.different-difference.text: Auf einer dreifachen Linie haben keine zwei Paare benachbarter Ziffern dieselbe Differenz.
  variant.different-sum-cage.heading: Verschiedene Summen
  variant.different-sum-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.different-sum-cage.text: In einem Käfig mit ≠ wiederholt sich keine Ziffer. Keine zwei dieser Käfige haben dieselbe Summe.
  variant.disjoint-groups.heading: Disjunkte Gruppen
  variant.disjoint-groups.text: Keine Ziffer steht in mehr als einem {region} an derselben Stelle, in Lesereihenfolge gezählt.
  variant.distinct-circles.heading: Verschiedene Kreise
  variant.distinct-circles.text: Keine zwei gestrichelten Kreise enthalten dieselbe Ziffer.
  variant.distinct-lines.heading: Verschiedene Reihen
  variant.distinct-lines.text: Keine zwei Zeilen sind gleich und keine zwei Spalten.
  variant.dominoes.heading: Dominos
  variant.dominoes.text: Jedes gefärbte Feld grenzt mit einer Seite an genau ein anderes.
  variant.doppelganger.credit: Die Doppelgänger-Regel stammt von Kafkapharnaum.
  variant.doppelganger.heading: Doppelgänger
  variant.doppelganger.text: Jede Zeile, jede Spalte und jeder {region} enthält eine 0, und so fehlt darin eine der Ziffern 1 bis {n}. Keinen zwei Zeilen fehlt dieselbe Ziffer; dasselbe gilt für Spalten und für {regions}. Bei jeder 0 fehlen ihrer Zeile, ihrer Spalte und ihrem {region} drei verschiedene Ziffern. Für jede andere Regel ist 0 einfach null.
  variant.double-arrow.heading: Doppelpfeile
  variant.double-arrow.text: Die Ziffern auf einer dünnen Linie zwischen zwei Kreisen haben dieselbe Summe wie die in den Kreisen.
  variant.double-arrow.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.doublers.heading: Verdoppler
  variant.doublers.text: Setze in jede Zeile, jede Spalte und jeden {region} einen Verdoppler. Keine zwei Verdoppler enthalten dieselbe Ziffer. Der Wert eines Verdopplers ist das Doppelte seiner Ziffer; der jedes anderen Feldes ist seine Ziffer.
  variant.dutch-flatmates.heading: Niederländische Mitbewohner
  variant.dutch-flatmates.text: Jede 5 hat eine 1 direkt über sich oder eine 9 direkt unter sich, oder beides.
  variant.dutch-whispers.heading: Niederländische Flüsterlinien
  variant.dutch-whispers.more: Eine Zahl auf der Linie nennt stattdessen den Mindestabstand.
  variant.dutch-whispers.text: Ziffern, die auf einer Linie aus Doppelstrichen aufeinanderfolgen, unterscheiden sich um mindestens {usual}.
  variant.dutch-whispers.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.each-room-once.heading: Räume
  variant.each-room-once.more: Er kreuzt nie eine Wand, die auf beiden Seiten denselben Raum hat.
  variant.each-room-once.text: Der Rundweg führt durch jeden Raum und kehrt nie in einen zurück, den er verlassen hat.
  variant.entropic.heading: Entropielinien
  variant.entropic.text: 'Auf einer Strichpunktlinie stammen Ziffern im Abstand von einem oder zwei Schritten aus verschiedenen Gruppen: {1}, {2} und {3}.'
  variant.equal-sum-cage.heading: Gleiche Summen
  variant.equal-sum-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.equal-sum-cage.sum-values: Addiert werden die Werte der Felder; sie dürfen sich wiederholen.
  variant.equal-sum-cage.text: In einem Käfig mit = steht keine Ziffer doppelt. Alle diese Käfige haben dieselbe Summe.
  variant.equality-cage.heading: Gleichgewichtskäfige
  variant.equality-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.equality-cage.text: In einem Käfig mit E steht keine Ziffer doppelt. Die Hälfte seiner Ziffern ist ungerade, die Hälfte gerade; die Hälfte liegt von 1 bis {low}, die Hälfte von {high} bis {n}.
  variant.even.heading: Gerade
  variant.even.text: Eine Ziffer auf einem grauen Quadrat ist gerade.
  variant.even.zero: 0 ist gerade.
  variant.every-cell.heading: Jedes Feld
  variant.every-cell.text: Die Wege müssen jedes Feld benutzen.
  variant.extra-region.heading: Zusatzbereiche
  variant.extra-region.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.extra-region.text: In einer grauen, umrandeten Fläche steht keine Ziffer doppelt.
  variant.factor-line.heading: Teilerlinien
  variant.factor-line.text: Von zwei Ziffern, die auf einer Linie mit Querstrichen aufeinanderfolgen, ist eine ein Vielfaches der anderen. Sie dürfen gleich sein.
  variant.factor-line.zero: 0 ist ein Vielfaches jeder Ziffer.
  variant.falling-diagonal.heading: Fallende Diagonale
  variant.falling-diagonal.text: Auf der Diagonale von oben links nach unten rechts steht keine Ziffer doppelt.
  variant.first-shaded-sum.heading: Erste gefärbte Gruppe
  variant.first-shaded-sum.text: Eine Zahl am Rand ist die Summe der ersten Gruppe gefärbter Ziffern von ihrer Seite aus.
  variant.first-three.heading: Die ersten drei
  variant.first-three.text: Eine Ziffer am Rand steht in einem der ersten drei Felder von ihrer Seite aus.
  variant.frame-sum.heading: Randsummen
  variant.frame-sum.text: Eine Zahl am Rand ist die Summe der ersten drei Ziffern von ihrer Seite aus.
  variant.friendly-cell.heading: Freundliche Felder
  variant.friendly-cell.text: Eine Ziffer mit F ist die Nummer ihrer Zeile, ihrer Spalte oder ihres {region}s. Gezählt wird von links oben, in Lesereihenfolge.
  variant.full-loop.heading: Voller Rundweg
  variant.full-loop.text: Der Rundweg besucht jedes Feld.
  variant.full-loop.text (The loop visits every cell.): Der Rundweg besucht jedes Feld.
  variant.full-loop.text (The loop visits every dot.): Der Rundweg besucht jeden Punkt.
  variant.full-rank.heading: Rangfolge
  variant.full-rank.text: Lies jede Zeile und Spalte von beiden Enden aus als Zahl, und ordne alle diese Zahlen; die kleinste hat Rang 1. Eine Zahl am Rand ist der Rang der von ihrer Seite gelesenen Zahl, den diese mit keiner anderen teilt.
  variant.given-shaded.heading: Gefärbte Felder
  variant.given-shaded.text: Ein Feld mit einem kleinen schwarzen Quadrat ist gefärbt.
  variant.given-unshaded.heading: Ungefärbte Felder
  variant.given-unshaded.text: Ein Feld mit einem kleinen weißen Quadrat ist ungefärbt.
  variant.global-entropy.heading: Globale Entropie
  variant.global-entropy.text: Jedes 2×2-Quadrat enthält eine {one:or}, eine {two:or} und eine {three:or}.
  variant.global-modular.heading: Global modular
  variant.global-modular.text: Jedes 2×2-Quadrat enthält eine {one:or}, eine {two:or} und eine {three:or}.
  variant.greater-than-killer.heading: Vergleichs-Killer
  variant.greater-than-killer.text: Ein Zeichen in einem Kästchen vergleicht die Summen der beiden Käfige, die es verbindet. Es zeigt auf die kleinere Summe; = bedeutet, dass beide gleich sind.
  variant.halvers.heading: Halbierer
  variant.halvers.text: Setze in jede Zeile, jede Spalte und jeden {region} einen Halbierer. Keine zwei Halbierer enthalten dieselbe Ziffer. Der Wert eines Halbierers ist die Hälfte seiner Ziffer; der jedes anderen Feldes ist seine Ziffer.
  variant.hidden-skyscraper.heading: Verdeckte Hochhäuser
  variant.hidden-skyscraper.text: Eine Zahl am Rand ist die erste Ziffer von ihrer Seite aus, die kleiner ist als die Ziffer davor.
  variant.highest-of-four.heading: Größte von vier
  variant.highest-of-four.text: Die Ziffer in einem dicken Ring auf einer Ecke ist die größte in den vier Feldern darum.
  variant.inequality.heading: Ungleichungen
  variant.inequality.text: Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer.
  variant.inequality.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.inside-outside.heading: Innen und außen
  variant.inside-outside.text: Eine weiße Perle liegt innerhalb des Rundwegs, eine schwarze außerhalb.
  variant.killer-product.heading: Killer-Produkte
  variant.killer-product.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.killer-product.text: Die Ziffern in einem Käfig mit ×D sind alle verschieden und haben seine Zahl als Produkt.
  variant.killer.heading: Killer-Käfige
  variant.killer.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.killer.sum-values: Addiert werden die Werte der Felder; sie dürfen sich wiederholen.
  variant.killer.text: In einem gestrichelten Käfig steht keine Ziffer doppelt. Eine Zahl in seiner Ecke ist die Summe seiner Ziffern.
  variant.kropki-dot.heading: Graue Punkte
  variant.kropki-dot.text: Ziffern, die ein leerer grauer Punkt verbindet, unterscheiden sich um 1, oder eine ist das Doppelte der anderen.
  variant.kropki-dot.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.little-killer.heading: Kleiner Killer
  variant.little-killer.text: Eine Zahl mit einem Pfeil ist die Summe der Diagonale, in die er zeigt. Dort dürfen sich Ziffern wiederholen, wenn die anderen Regeln es erlauben.
  variant.little-killer.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.lockout.heading: Aussperrlinien
  variant.lockout.more: Eine Zahl auf der Linie nennt stattdessen den Mindestabstand.
  variant.lockout.text: Die Ziffern in zwei verbundenen Rauten unterscheiden sich um mindestens {usual}. Jede Ziffer auf der Linie dazwischen ist größer als beide oder kleiner als beide.
  variant.lockout.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.look-and-say.heading: Sieh und sag
  variant.look-and-say.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.look-and-say.text: 'Lies die Zahl eines Käfigs mit # in Paaren aus Anzahl und Ziffer: 2314 heißt, dass der Käfig genau zwei Dreien und genau eine Vier enthält.'
  variant.loop-consecutive.heading: Nachbarzahlen auf dem Rundweg
  variant.loop-consecutive.text: Ziffern, die auf dem Rundweg aufeinanderfolgen, unterscheiden sich um 1.
  variant.loop-dutch.heading: Holländisch flüsternder Rundweg
  variant.loop-dutch.text: Ziffern, die auf dem Rundweg aufeinanderfolgen, unterscheiden sich um mindestens {less}.
  variant.loop-multiples.heading: Vielfache auf dem Rundweg
  variant.loop-multiples.text: Von zwei Ziffern, die auf dem Rundweg aufeinanderfolgen, ist eine ein Vielfaches der anderen.
  variant.loop-parity.heading: Parität auf dem Rundweg
  variant.loop-parity.text: Ziffern, die auf dem Rundweg aufeinanderfolgen, sind abwechselnd ungerade und gerade.
  variant.loop-whispers.heading: Flüsternder Rundweg
  variant.loop-whispers.text: Ziffern, die auf dem Rundweg aufeinanderfolgen, unterscheiden sich um mindestens {least}.
  variant.loop.heading: Rundweg
  variant.loop.text: Zeichne einen geschlossenen Rundweg waagerecht und senkrecht von Feldmitte zu Feldmitte. Er verzweigt und kreuzt sich nie und muss nicht jedes Feld besuchen.
  variant.lunchbox.heading: Brotdosen
  variant.lunchbox.text: Auf einer Leiter steht keine Ziffer doppelt. Ihre Zahl ist die Summe der Ziffern, die zwischen ihrer kleinsten und ihrer größten stehen.
  variant.magic-centre.heading: Magische Mitte
  variant.magic-centre.text: Im {side}×{side}-Quadrat in der Mitte des Gitters haben alle Zeilen, alle Spalten und beide Hauptdiagonalen dieselbe Summe.
  variant.magic-square.heading: Magische Quadrate
  variant.magic-square.text: In einem grauen Quadrat mit M haben alle Zeilen, alle Spalten und beide Hauptdiagonalen dieselbe Summe.
  variant.maximum.heading: Maximum
  variant.maximum.text: Eine Ziffer mit nach außen zeigenden Spitzen ist größer als jede Ziffer neben, über oder unter ihr, die nicht dasselbe Zeichen hat.
  variant.maximum.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.minimum.heading: Minimum
  variant.minimum.text: Eine Ziffer mit nach innen zeigenden Spitzen ist kleiner als jede Ziffer neben, über oder unter ihr, die nicht dasselbe Zeichen hat.
  variant.minimum.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.modular.heading: Modulare Linien
  variant.modular.more: Trägt sie eine Zahl, lassen stattdessen Ziffern, die weniger als so viele Schritte auseinanderliegen, beim Teilen durch diese Zahl verschiedene Reste.
  variant.modular.text: Auf einer Linie aus kleinen Punkten lassen Ziffern im Abstand von einem oder zwei Schritten beim Teilen durch 3 verschiedene Reste.
  variant.nabner.heading: Nabner
  variant.nabner.text: Je zwei Ziffern auf einer Linie aus dünnen Strichen unterscheiden sich um mindestens 2, gleich wie weit sie auseinanderliegen.
  variant.nabner.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.negative-ratio.heading: Keine weiteren Verhältnisse
  variant.negative-ratio.text: Von zwei Ziffern, die ohne Punkt mit einer Seite aneinandergrenzen, ist keine {ratios} mal so groß wie die andere.
  variant.negative-ratio.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.negative-v.heading: Kein weiteres V
  variant.negative-v.text: Ziffern, die ohne V mit einer Seite aneinandergrenzen, haben nie die Summe 5.
  variant.negative-v.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.negative-x.heading: Kein weiteres X
  variant.negative-x.text: Ziffern, die ohne X mit einer Seite aneinandergrenzen, haben nie die Summe 10.
  variant.negative-x.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.negative-xv.heading: Kein weiteres X oder V
  variant.negative-xv.text: Ziffern, die ohne X oder V mit einer Seite aneinandergrenzen, haben weder die Summe 5 noch 10.
  variant.negative-xv.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.negators.heading: Negierer
  variant.negators.text: Setze in jede Zeile, jede Spalte und jeden {region} einen Negierer. Keine zwei Negierer enthalten dieselbe Ziffer. Der Wert eines Negierers ist das Negative seiner Ziffer; der jedes anderen Feldes ist seine Ziffer.
  variant.neighbour-sum.heading: Nachbarsummen
  variant.neighbour-sum.text: Eine Ziffer in einem dicken Kreis ist die Summe der Ziffern, die mit einer Seite an ihr Feld grenzen.
  variant.never-touch.heading: Keine Berührung
  variant.never-touch.text: Zwei Lampen berühren sich nie, auch nicht an einer Ecke.
  variant.never-touch.text (Two bulbs never touch, not even at a corner.): Zwei Lampen berühren sich nie, auch nicht an einer Ecke.
  variant.never-touch.text (Two mines never touch, not even at a corner.): Zwei Minen berühren sich nie, auch nicht an einer Ecke.
  variant.never-touch.text (Two shaded cells never touch, not even at a corner.): Zwei gefärbte Felder berühren sich nie, auch nicht an einer Ecke.
  variant.no-four-in-line.heading: Keine vier in Folge
  variant.no-four-in-line.text: Nie sind vier Felder in Folge in einer Zeile oder Spalte alle gefärbt oder alle ungefärbt.
  variant.no-hidden-zero.heading: Keine versteckte Null
  variant.no-hidden-zero.text: Ein ? steht nie für 0.
  variant.no-plain-blocks.heading: Kein einfarbiges 2×2
  variant.no-plain-blocks.text: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt oder ganz ungefärbt.
  variant.no-pools.heading: Kein 2×2
  variant.no-pools.text: Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt.
  variant.non-consecutive.heading: Keine Nachbarzahlen
  variant.non-consecutive.text: Ziffern, die mit einer Seite aneinandergrenzen, unterscheiden sich nie um 1{unless}.
  variant.non-consecutive.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.nullifiers.heading: Nuller
  variant.nullifiers.text: Setze in jede Zeile, jede Spalte und jeden {region} einen Nuller. Keine zwei Nuller enthalten dieselbe Ziffer. Der Wert eines Nullers ist null; der jedes anderen Feldes ist seine Ziffer.
  variant.numbered-rooms.heading: Zimmernummern
  variant.numbered-rooms.text: X sei die Ziffer, die einer Zahl am Rand am nächsten steht. Diese Zahl ist die Ziffer im X-ten Feld von ihrer Seite aus.
  variant.numbered-rooms.zero: Ist X gleich 0, kommt die Zahl in dieser Zeile oder Spalte gar nicht vor.
  variant.odd-in-box.heading: Ungerade im Block
  variant.odd-in-box.text: Eine Ziffer in einem breiten blassen Ring zählt die ungeraden Ziffern in den Feldern ihres {region}s, die ihres berühren, auch über Eck.
  variant.odd-neighbours.heading: Ungerade Nachbarn
  variant.odd-neighbours.text: Eine Ziffer in einem breiten grauen Ring zählt die ungeraden Ziffern in den Feldern, die ihres berühren, auch über Eck.
  variant.odd.heading: Ungerade
  variant.odd.text: Eine Ziffer auf einem grauen Kreis ist ungerade.
  variant.one-five-nine.heading: '159'
  variant.one-five-nine.text: Eine Ziffer in Spalte 1 nennt die Spalte, in der die 1 ihrer Zeile steht. Die Spalten 5 und 9 tun dasselbe für die 5 und die 9.
  variant.palindrome.heading: Palindrome
  variant.palindrome.text: Die Ziffern auf einer dünnen Linie lesen sich von beiden Enden gleich.
  variant.parity-dot.heading: Paritätspunkte
  variant.parity-dot.text: Von zwei Ziffern, die ein leeres graues Quadrat verbindet, ist eine ungerade und eine gerade.
  variant.parity-dot.zero: 0 ist gerade.
  variant.parity-line.heading: Paritätslinien
  variant.parity-line.text: Auf einer karierten Linie wechseln sich ungerade und gerade Ziffern ab.
  variant.parity-line.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.pearls.heading: Perlen
  variant.pearls.text: Der Rundweg läuft geradeaus durch jede weiße Perle und biegt im Feld davor, im Feld danach oder in beiden ab. Er biegt in jeder schwarzen Perle ab und läuft geradeaus durch die Felder davor und danach.
  variant.product-arrow.heading: Produktpfeile
  variant.product-arrow.more: Ein längerer Kreis enthält eine Zahl, die nach rechts oder nach unten gelesen wird.
  variant.product-arrow.text: Das Produkt der Ziffern auf einem gepunkteten Pfeil ist die Ziffer in seinem Kreis.
  variant.product-cage.heading: Produktkäfige
  variant.product-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.product-cage.text: Die Ziffern in einem Käfig mit × haben seine Zahl als Produkt. Sie dürfen sich wiederholen, wenn die anderen Regeln es erlauben.
  variant.product-line.heading: Produktlinien
  variant.product-line.text: Die Ziffern auf einem Band mit dunklen Punkten haben seine Zahl als Produkt. Sie dürfen sich wiederholen.
  variant.quadruple.heading: Quadrupel
  variant.quadruple.text: Jede Ziffer in einem Ring auf einer Ecke steht in den vier Feldern darum, mindestens so oft, wie sie genannt ist.
  variant.ratio-dot.heading: Verhältnispunkte
  variant.ratio-dot.text: Von zwei Ziffern, die ein grauer Punkt mit einer Zahl verbindet, ist die eine die andere mal diese Zahl.
  variant.ratio-dot.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.ratio.heading: Schwarze Punkte
  variant.ratio.more: Eine Zahl im Punkt nennt stattdessen den Faktor.
  variant.ratio.text: Von zwei Ziffern, die ein schwarzer Punkt verbindet, ist eine das Doppelte der anderen.
  variant.ratio.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.region-ahead.heading: Bereich voraus
  variant.region-ahead.text: Eine Ziffer mit Pfeilen zählt die Felder ihres Bereichs, die sie in deren Richtungen sieht, ohne ihr eigenes. Ein Feld eines anderen Bereichs versperrt die Sicht.
  variant.region-arrows.heading: Bereichspfeile
  variant.region-arrows.text: Eine Ziffer mit Pfeilen zählt die Felder ihres Bereichs, die sie in deren Richtungen sieht, ihr eigenes mitgezählt. Ein Feld eines anderen Bereichs versperrt die Sicht.
  variant.region-count.heading: Bereichszahlen
  variant.region-count.text: Die Ziffer in einem grau gepunkteten Kreis zählt ihr eigenes Feld und die Felder ihres Bereichs, die es berühren, auch über Eck.
  variant.region-seen.heading: Ausblicke im Bereich
  variant.region-seen.text: Die Ziffer in einem Strichpunktkreis zählt die Felder, die sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Bereichsgrenzen versperren die Sicht.
  variant.region-sum.heading: Bereichssummenlinien
  variant.region-sum.text: Wo eine Linie aus großen Punkten einen {region} verlässt, beginnt ein neuer Abschnitt. Alle ihre Abschnitte haben dieselbe Summe.
  variant.region-sum.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.regions-near.heading: Bereiche ringsum
  variant.regions-near.text: Die Ziffer in einem blassen, unterbrochenen Kreis zählt die verschiedenen Bereiche, in denen ihr Feld und die Felder liegen, die es berühren, auch über Eck.
  variant.rellik-cage.heading: Rellik-Käfige
  variant.rellik-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.rellik-cage.text: In einem Käfig mit R steht keine Ziffer doppelt. Keine seiner Ziffern ist seine Zahl, und keine zwei oder mehr haben sie als Summe.
  variant.renban.heading: Renban
  variant.renban.text: Eine breite Linie enthält aufeinanderfolgende Ziffern, in beliebiger Reihenfolge und ohne Wiederholung.
  variant.renban.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.rising-diagonal.heading: Steigende Diagonale
  variant.rising-diagonal.text: Auf der Diagonale von unten links nach oben rechts steht keine Ziffer doppelt.
  variant.row-indexer.heading: Zeilenzeiger
  variant.row-indexer.text: Eine Ziffer mit R nennt die Zeile, in der in ihrer Spalte die Nummer der eigenen Zeile des markierten Feldes steht.
  variant.same-difference.heading: Linien gleicher Differenz
  variant.same-difference.text: Ziffern, die auf einer Doppellinie aufeinanderfolgen, haben stets dieselbe Differenz; sie darf von Linie zu Linie verschieden sein.
  variant.same-difference.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.same-digits-cage.heading: Gleiche Ziffern
  variant.same-digits-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.same-digits-cage.text: Alle Käfige mit S enthalten dieselben Ziffern, jede gleich oft, in beliebiger Anordnung.
  variant.same-parity.heading: Linien gleicher Parität
  variant.same-parity.text: Die Ziffern auf einem Band mit dünnem weißem Kern sind alle ungerade oder alle gerade.
  variant.same-parity.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.same-parity.zero: 0 ist gerade.
  variant.same-sum-cage.heading: Dieselben Summen
  variant.same-sum-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.same-sum-cage.text: Alle Käfige mit =+ haben dieselbe Summe. Ziffern dürfen sich darin wiederholen, soweit die übrigen Regeln es erlauben.
  variant.same-sum-cage.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.sandwich.heading: Sandwich
  variant.sandwich.text: Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der {n} ihrer Zeile oder Spalte.
  variant.sequence-line.heading: Folgenlinien
  variant.sequence-line.text: Auf einer Perlenschnur steigen die Ziffern von einem Ende aus in gleichen Schritten an oder sind alle gleich.
  variant.sequence-line.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.shaded-ahead.heading: Färbungspfeile
  variant.shaded-ahead.text: Eine Ziffer mit Pfeilen zählt die gefärbten Felder in deren Richtungen, bis zum Rand. Ihr eigenes Feld zählt nicht mit.
  variant.shaded-apart.heading: Getrennt
  variant.shaded-apart.text: Zwei Lampen grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  variant.shaded-apart.text (Two bulbs never share a side, though they may touch at a corner.): Zwei Lampen grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  variant.shaded-apart.text (Two mines never share a side, though they may touch at a corner.): Zwei Minen grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  variant.shaded-apart.text (Two shaded cells never share a side, though they may touch at a corner.): Zwei gefärbte Felder grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  variant.shaded-apart.text (Two stars never share a side, though they may touch at a corner.): Zwei Sterne grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  variant.shaded-apart.text (Two tents never share a side, though they may touch at a corner.): Zwei Zelte grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  variant.shaded-around.heading: Kreise
  variant.shaded-around.text: Ein Feld mit einem gepunkteten Kreis ist ungefärbt. Seine Ziffer zählt die gefärbten Felder, die es berühren, auch über Eck.
  variant.shaded-beside-walls.heading: Wände
  variant.shaded-beside-walls.text: Von den beiden Feldern an einer Wand ist genau eines gefärbt.
  variant.shaded-connected.heading: Zusammenhängend
  variant.shaded-connected.text: Die Lampen hängen alle über ihre Seiten zusammen.
  variant.shaded-connected.text (The bulbs form one area, joined side to side.): Die Lampen hängen alle über ihre Seiten zusammen.
  variant.shaded-connected.text (The mines form one area, joined side to side.): Die Minen hängen alle über ihre Seiten zusammen.
  variant.shaded-connected.text (The shaded cells form one area, joined side to side.): Die gefärbten Felder hängen alle über ihre Seiten zusammen.
  variant.shaded-connected.text (The stars form one area, joined side to side.): Die Sterne hängen alle über ihre Seiten zusammen.
  variant.shaded-connected.text (The tents form one area, joined side to side.): Die Zelte hängen alle über ihre Seiten zusammen.
  variant.shaded-consecutive.heading: Gefärbte Nachbarzahlen
  variant.shaded-consecutive.text: Gefärbte Ziffern, die mit einer Seite aneinandergrenzen, unterscheiden sich um 1.
  variant.shaded-doubled.heading: Verdoppelnde Färbung
  variant.shaded-doubled.text: Der Wert eines gefärbten Feldes ist das Doppelte seiner Ziffer; der jedes anderen ist seine Ziffer.
  variant.shaded-dutch.heading: Gefärbtes holländisches Flüstern
  variant.shaded-dutch.text: Gefärbte Ziffern, die mit einer Seite aneinandergrenzen, unterscheiden sich um mindestens {less}.
  variant.shaded-even.heading: Parität in Käfigen
  variant.shaded-even.text: In einem Käfig mit P sind gefärbte Ziffern gerade und ungefärbte ungerade.
  variant.shaded-loop.heading: Gefärbter Ring
  variant.shaded-loop.text: Die gefärbten Felder bilden einen Ring, ein Feld breit, der sich nie verzweigt oder selbst berührt, auch nicht an einer Ecke.
  variant.shaded-multiples.heading: Gefärbte Vielfache
  variant.shaded-multiples.text: Von zwei gefärbten Ziffern, die mit einer Seite aneinandergrenzen, ist eine ein Vielfaches der anderen.
  variant.shaded-negated.heading: Negierende Färbung
  variant.shaded-negated.text: Der Wert eines gefärbten Feldes ist das Negative seiner Ziffer; der jedes anderen ist seine Ziffer.
  variant.shaded-outside.heading: Außen gefärbt
  variant.shaded-outside.text: Jedes gefärbte Feld liegt außerhalb des Rundwegs.
  variant.shaded-parity.heading: Gefärbte Parität
  variant.shaded-parity.text: Gefärbte Ziffern, die mit einer Seite aneinandergrenzen, sind abwechselnd ungerade und gerade.
  variant.shaded-sum.heading: Gefärbte Summen
  variant.shaded-sum.text: Die Zahl eines Käfigs mit G ist die Summe der Ziffern in seinen gefärbten Feldern.
  variant.shaded-whispers.heading: Gefärbtes Flüstern
  variant.shaded-whispers.text: Gefärbte Ziffern, die mit einer Seite aneinandergrenzen, unterscheiden sich um mindestens {least}.
  variant.shading.heading: Färbung
  variant.shading.more: Lass das Feld oben links ungefärbt.
  variant.shading.text: Färbe einige Felder. Ein gefärbtes Feld enthält eine Ziffer wie jedes andere.
  variant.shared-rank.heading: Rangfolge mit Gleichstand
  variant.shared-rank.text: Lies jede Zeile und Spalte von beiden Enden aus als Zahl, und ordne alle diese Zahlen; die kleinste hat Rang 1. Eine Zahl am Rand ist der Rang der von ihrer Seite gelesenen Zahl. Gleiche Zahlen teilen sich den kleinsten ihrer Ränge.
  variant.skip-rooms.heading: Ausgelassene Räume
  variant.skip-rooms.text: Der Rundweg muss nicht jeden Raum besuchen.
  variant.skyscrapers.heading: Hochhäuser
  variant.skyscrapers.text: 'Lies die Ziffern als Höhen von Häusern. Eine Zahl am Rand gibt an, wie viele Häuser von dort zu sehen sind: die, die höher sind als alle vor ihnen.'
  variant.skyscrapers.zero: Eine 0 ist nur zu sehen, wenn sie vorn steht.
  variant.slow-thermometer.heading: Langsame Thermometer
  variant.slow-thermometer.text: Auf einem Thermometer mit Perlen steigen die Ziffern von der Kugel aus an oder bleiben gleich.
  variant.slow-thermometer.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.snake.heading: Schlange
  variant.snake.text: Die gefärbten Felder bilden eine Schlange mit zwei Enden, ein Feld breit, die sich nie verzweigt oder selbst berührt, auch nicht an einer Ecke.
  variant.split-peas.heading: Split Peas
  variant.split-peas.text: Die Summe der Ziffern auf einer gestrichelten Linie zwischen zwei Kreisen ist eine Zahl, deren Zehner im einen und deren Einer im anderen Kreis steht.
  variant.sum-cage.heading: Summenkäfige
  variant.sum-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.sum-cage.text: Die Ziffern in einem Käfig mit + haben seine Zahl als Summe. Sie dürfen sich wiederholen, wenn die anderen Regeln es erlauben.
  variant.sum-cage.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.sum-dot.heading: Summenpunkte
  variant.sum-dot.text: Ziffern, die ein graues Quadrat mit einer Zahl verbindet, haben diese Zahl als Summe.
  variant.sum-dot.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.sum-line.heading: Summenlinien
  variant.sum-line.more: Eine Zahl auf der Kette nennt stattdessen die Summe.
  variant.sum-line.text: Die Ziffern auf einer Kette aus Ringen lassen sich in einen oder mehrere Abschnitte mit der Summe {usual} teilen.
  variant.thermometer.heading: Thermometer
  variant.thermometer.text: Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
  variant.thermometer.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.total-line.heading: Gesamtsummenlinien
  variant.total-line.text: Die Ziffern auf einem umrandeten Band haben seine Zahl als Summe. Sie dürfen sich wiederholen.
  variant.total-line.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.touching-loop.heading: Gefärbter Ring
  variant.touching-loop.text: Die gefärbten Felder bilden einen Ring, ein Feld breit, der sich nie verzweigt. Er darf sich nur an einer Ecke selbst berühren.
  variant.triangular-product.credit: Die Dreiecksprodukt-Linien folgen KenGlues „Δ Polygon Doppelganger“.
  variant.triangular-product.heading: Dreiecksprodukt
  variant.triangular-product.text: 'Das Produkt zweier Ziffern, die auf einer Linie aufeinanderfolgen, ist eine Dreieckszahl: 0, 1, 3, 6, 10, 15, 21, 28, 36, 45 und so weiter.'
  variant.triplers.heading: Verdreifacher
  variant.triplers.text: Setze in jede Zeile, jede Spalte und jeden {region} einen Verdreifacher. Keine zwei Verdreifacher enthalten dieselbe Ziffer. Der Wert eines Verdreifachers ist das Dreifache seiner Ziffer; der jedes anderen Feldes ist seine Ziffer.
  variant.unique-line.heading: Linien ohne Wiederholung
  variant.unique-line.text: Auf einem Band mit weißen Punkten steht keine Ziffer doppelt.
  variant.unshaded-connected.heading: Ungefärbte Fläche
  variant.unshaded-connected.text: Die ungefärbten Felder hängen alle über ihre Seiten zusammen.
  variant.up-to-nine.heading: Kleine Bereiche
  variant.up-to-nine.text: Kein Bereich hat mehr als {most} Felder.
  variant.up-to-three.heading: Kleine Bereiche
  variant.up-to-three.text: Kein Bereich hat mehr als {most} Felder.
  variant.value-indexing.heading: Wertzeiger
  variant.value-indexing.text: Eine eingekreiste Ziffer kehrt auf ihrem Strichpunktpfeil wieder. Die erste Ziffer nach dem Kreis zählt die Schritte von ihrem eigenen Feld bis dorthin.
  variant.variety-arrow.heading: Vielfaltspfeile
  variant.variety-arrow.more: Ein längerer Kreis enthält eine Zahl, die nach rechts oder nach unten gelesen wird.
  variant.variety-arrow.text: Die Ziffer in einem Kreis zählt die verschiedenen Ziffern auf seinem Pfeil aus Strichen und Doppelpunkten.
  variant.variety-cage.heading: Vielfaltskäfige
  variant.variety-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.variety-cage.text: Die Zahl eines Käfigs mit N gibt an, wie viele verschiedene Ziffern er enthält.
  variant.vault.heading: Tresore
  variant.vault.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.vault.text: Keine Ziffer eines Käfigs mit V steht in einem Feld außerhalb, das mit einer Seite an ihn grenzt. Innen dürfen sich Ziffern wiederholen, wenn die anderen Regeln es erlauben.
  variant.visits-beside-walls.heading: An Wänden
  variant.visits-beside-walls.text: Von zwei Feldern, zwischen denen eine Wand steht, besucht der Rundweg mindestens eines.
  variant.whisper-dot.heading: Flüsterpunkte
  variant.whisper-dot.more: Eine Zahl in der Raute nennt stattdessen den Mindestabstand.
  variant.whisper-dot.text: Ziffern, die eine kleine graue Raute verbindet, unterscheiden sich um mindestens {usual}.
  variant.whisper-dot.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.whispers.heading: Flüsterlinien
  variant.whispers.more: Eine Zahl auf der Linie nennt stattdessen den Mindestabstand.
  variant.whispers.text: Ziffern, die auf einer Linie aus breiten Strichen aufeinanderfolgen, unterscheiden sich um mindestens {usual}.
  variant.whispers.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.x-sum.heading: X-Summen
  variant.x-sum.text: X sei die Ziffer, die einer Zahl am Rand am nächsten steht. Diese Zahl ist die Summe der ersten X Ziffern von ihrer Seite aus.
  variant.xv.heading: XV
  variant.xv.text: Ziffern, die ein X verbindet, haben die Summe 10, bei einem V die Summe 5.
  variant.xv.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.yin-yang.heading: Yin-Yang
  variant.yin-yang.text: Die gefärbten Felder hängen alle über ihre Seiten zusammen, ebenso die ungefärbten. Kein Quadrat aus zwei mal zwei Feldern ist ganz gefärbt oder ganz ungefärbt.
  variant.zipper.heading: Reißverschlüsse
  variant.zipper.text: Auf einer gerippten Linie haben alle Ziffernpaare, die gleich weit von der Mitte entfernt sind, dieselbe Summe. Ist die Mitte ein Feld, enthält es diese Summe.
  variant.zipper.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  yajilin.code: Gib der Reihe nach die Länge jeder Gruppe gefärbter Felder an, oder 0, wenn es keine gibt.
  yajilin.counts-along-arrow: Eine Zahl zählt die gefärbten Felder in Richtung ihres Pfeils, an anderen Hinweisen vorbei bis zum Rand. Nicht auf jedes gefärbte Feld muss ein Pfeil zeigen.
  yajilin.counts-along-arrow.more: 'Ein ? zählt nichts: Es sperrt nur sein Feld.'
  yajilin.credit: Yajilin erschien zuerst bei Nikoli.
  yajilin.goal: Färbe einige Felder, und zeichne einen geschlossenen Rundweg waagerecht und senkrecht von Feldmitte zu Feldmitte.
  yajilin.loop-visits-unshaded: Der Rundweg besucht jedes leere, ungefärbte Feld und kein anderes. Ein Feld mit einem Hinweis wird nie gefärbt.
  yajilin.shaded-apart: Zwei gefärbte Felder grenzen nie mit einer Seite aneinander; an einer Ecke dürfen sie sich berühren.
  yajilin.single-loop: Der Rundweg verzweigt sich nie und kreuzt oder trifft sich nie selbst.
  yajilin.title: Yajilin
  yin-yang.both-connected: Die Kreise jeder Farbe hängen alle über ihre Seiten zusammen.
  yin-yang.code: Gib der Reihe nach die Länge jeder Gruppe schwarzer Kreise an, oder 0, wenn es keine gibt.
  yin-yang.goal: Setze in jedes leere Feld einen schwarzen oder einen weißen Kreis.
  yin-yang.no-plain-blocks: Kein Quadrat aus zwei mal zwei Feldern ist einfarbig.
  yin-yang.title: Yin-Yang
steps:
  all.left: 'mit den übrigen Kandidaten heißt das zusammen: {facts:capital}'
  ambiguous-thermometer.called: das Thermometer ohne Kugel bei {first}
  ambiguous-thermometer.called@dat: dem Thermometer ohne Kugel bei {first}
  ambiguous-thermometer.demands: auf {clue:@dat} steigen die Ziffern vom einen oder vom anderen Ende an
  and: und
  anti-diagonals: '{who} enthält genau drei verschiedene Ziffern'
  anti-quadruple.called: das graue Oval bei {first}
  anti-quadruple.called@dat: dem grauen Oval bei {first}
  anti-quadruple.demands: die Felder um {clue:@akk} enthalten keine {value:or}
  apart.beside: '{facts} (neben {causes:@dat})'
  apart.broken: die {things:@weak} {cells} grenzen aneinander
  apart.its: '{cells|das Nachbarfeld|die Nachbarfelder} {cells}'
  apart.never: '{things} grenzen nie aneinander'
  apart.spacing: ohne gemeinsame Seite
  area.cut: '{who} {who|ist|sind} von den anderen {things:@dat} abgeschnitten'
  area.gate: wäre {cell} {state}, so {who|wäre|wären} {who} von den anderen {things:@dat} abgeschnitten
  area.group: die Gruppe bei {cell}
  area.group@dat: der Gruppe bei {cell}
  area.likewise: ebenso {cells|ist|sind} {cells} {cells||jeweils }die einzige Verbindung zwischen zwei Gruppen von {things:@dat}
  area.lost: kein Weg verbindet {cells} mit den {things:@dat}
  argument.fillings: für {cells} geht nur {ways}
  argument.known: 'bekannt ist: {known}'
  argument.marks: sieh dir die Kandidaten an, die dort übrig sind
  arms.arm: '{n} {way:@way}'
  arms.blocked: ein Arm muss abbiegen, wo eine Linie auf ihn trifft, und braucht dafür Platz
  arms.broken: '{clue} hat keinen Platz für {arms}'
  arms.equal: zwei gleich lange Arme
  arms.few: '{needs}, und dafür geht nur: {ways:, oder }'
  arms.many: 'wie sie auch verlaufen, es gilt: {facts:capital}'
  arms.needs: '{clue} braucht {arms}'
  arms.pair: '{arms}'
  arms.total: '{arms} mit der Summe {n}'
  arms.unequal: zwei verschieden lange Arme
  arrow.called: der Pfeil bei {first}
  arrow.called@akk: den Pfeil bei {first}
  arrow.called@dat: dem Pfeil bei {first}
  arrow.demands: die Ziffern auf {clue:@dat} ergeben zusammen die Zahl in seinem Kreis
  average-arrow.called: der Mittelwertpfeil bei {first}
  average-arrow.called@akk: den Mittelwertpfeil bei {first}
  average-arrow.called@bei: beim Mittelwertpfeil bei {first}
  average-arrow.called@dat: dem Mittelwertpfeil bei {first}
  average-arrow.demands: '{clue:@bei} steht im Kreis der Mittelwert der Ziffern auf dem Schaft'
  balance.full: '{line} enthält die {digit} schon wie verlangt {n:word@n}mal'
  balance.over: '{line} enthält die {digit} {n:word@n}mal, also zu oft'
  because: '{facts} ({source})'
  before-highest.demands: für {clue:@akk} haben die Ziffern vor der {top} die Summe {value}
  before.places: diese Ziffer kann nur in {places} stehen
  bends.cannot: '{rule}, doch das geht nicht'
  bends.follow: wegen der Eindeutigkeit biegt {inside} so ab wie {corner}
  bends.nest: ein Knick in {corner} um {inside} würde {second}, wenn {inside} nicht ebenso abbiegt
  bends.none: die Eindeutigkeit verbietet einen Knick in {corner} um {inside}
  between.called: die Zwischenlinie bei {first}
  between.called@dat: der Zwischenlinie bei {first}
  between.demands: die Ziffern auf {clue:@dat} liegen echt zwischen denen ihrer Kreise
  between.differ: '{cells} brauchen {count:word} verschiedene Ziffern aus dieser Spanne'
  bits.given: beginne mit {n|der vorgegebenen Ziffer|den vorgegebenen Ziffern}
  black: '{clue} {has}'
  black.cannot: der Rundweg kann von {clue:@dat} aus nicht wie verlangt zwei Felder {ways:or@way} laufen
  black.legs: hat {ways|einen Arm|Arme} {ways:@way} und verlangt einen Knick mit zwei Armen von je zwei Feldern
  black.no-room: hat {ways:or@way} keinen Platz für einen geraden Arm von zwei Feldern
  black.straight: der Rundweg läuft geradeaus durch {clue:@akk}
  block.corners: '{alike} sind drei gleiche Ecken eines 2×3-Rechtecks, und {odd} ist anders. Wäre {cell} wie die drei, entstünde ein einfarbiges 2×2-Quadrat oder ein Schachbrettmuster'
  block.nearly: '{cells} sind drei {things} in einem 2×2-Quadrat'
  block.whole: '{cells} bilden ein 2×2-Quadrat aus {things:@dat}'
  blocks.cramped: '{clue} braucht {more} und hat zu wenig Platz, wenn {spots||auch nur eines von }{spots} fehlt'
  blocks.exit: '{clue} braucht {more} und kann nur in eine Richtung wachsen'
  blocks.full: '{clue} hat schon wie verlangt {cells}'
  blocks.over: '{clue} zählt mindestens {cells}'
  blocks.swell: mit {spots} gefärbt hätte {clue} zu viele Felder
  blocks.under: '{clue} kann nicht mehr genau {all} zählen'
  blocks.zero: kein Block berührt {clue:@akk}
  both.first: mit den übrigen Kandidaten erlaubt die erste Bedingung in {cells} die Folge {own}; davon lässt die zweite nur {ways} zu
  both.met: mit den übrigen Kandidaten ist beides nur erfüllt, wenn in {cells} der Reihe nach {ways} steht
  both.second: mit den übrigen Kandidaten erlaubt die zweite Bedingung in {cells} die Folge {own}; davon lässt die erste nur {ways} zu
  both.try: probiere die übrigen Belegungen durch und behalte die, die zu beidem passen
  bounded-cage.called: der Käfig bei {first}
  bounded-cage.called@akk: den Käfig bei {first}
  bounded-cage.called@dat: dem Käfig bei {first}
  bounded-cage.demands: '{clue} hat eine Summe {less|unter|über} {bound}'
  bounds.both: '{low}, aber {high}'
  bounds.exact: das lässt keinen Spielraum
  bounds.high: '{cells} ist höchstens {sum}'
  bounds.least: '{cells} {cells|ergibt|ergeben} mindestens {terms:+} = {sum}'
  bounds.low: '{cells} ist mindestens {sum}'
  bounds.most: '{cells} {cells|ergibt|ergeben} höchstens {terms:+} = {sum}'
  bounds.over: mit einer {tried:or} in {cell} sind es mindestens {terms:+} = {sum}
  bounds.spare: das lässt nur einen Spielraum von {spare}
  bounds.times: '{n}-mal {cell}'
  bounds.twice: zweimal {cell}
  bounds.under: mit einer {tried:or} in {cell} sind es höchstens {terms:+} = {sum}
  box: Block
  box-indexer.called: der Blockzeiger bei {first}
  box-indexer.called@akk: den Blockzeiger bei {first}
  box-indexer.called@dat: dem Blockzeiger bei {first}
  box-indexer.demands: '{clue} nennt die Stelle, an der in seinem {region} die {index} steht'
  boxes: Blöcke
  bridges.all: '{who} braucht jede Brücke, für die Platz ist'
  bridges.at-least: mindestens eine Brücke führt {who}
  bridges.at-most: höchstens eine Brücke führt {who}
  bridges.blocked: Brücken kreuzen sich nie, also ist auf {pairs} keine möglich
  bridges.both: '{said:, und }'
  bridges.built: eine {n|einfache|doppelte} Brücke führt {who}
  bridges.cross: die Brücken {pairs} kreuzen sich
  bridges.even: eine doppelte Brücke oder keine führt {who}
  bridges.from: von {start:@dat} {ends||jeweils }zu {ends:@dat}
  bridges.from-none: von {start:@dat} zu {ends:or@dat}
  bridges.full: '{who} {who|ist|sind} vollständig'
  bridges.nearly: '{who} {who|braucht|brauchen je} nur noch eine Brücke'
  bridges.none: keine Brücke führt {who}
  bridges.one-way: '{who} hat nur eine mögliche Richtung'
  bridges.ones: an einer 1 endet keine doppelte Brücke
  bridges.over: '{who} hat {n:word@f} {n|Brücke|Brücken}'
  bridges.short: '{who} hat {n||nur |nur }für {n:word@f} {n|Brücke|Brücken} Platz'
  bridges.spare: '{who} hat Platz für {n:word} Brücken ({sources}) und kann nur auf eine verzichten'
  bridges.to: '{n:word@f} zu {cell:@dat}'
  but-now: 'doch nun entsteht ein Widerspruch: {it:capital}'
  but-now.fronted: 'doch nun entsteht ein Widerspruch: {it:capital}'
  but-then: 'das führt zum Widerspruch: {it:capital}'
  cage.difference: '{who} braucht die Differenz {n}'
  cage.hidden: '{who} muss mit einer der vier Rechenarten {n} ergeben'
  cage.locked: jede Belegung hat die {digits} in {line:@dat}
  cage.product: '{who} braucht das Produkt {n}'
  cage.quotient: '{who} braucht den Quotienten {n}'
  cage.sets: mit den übrigen Kandidaten geht nur {sets:, oder }
  cage.sum: '{who} braucht die Summe {n}'
  candidates-left: 'mit den übrigen Kandidaten heißt das: {facts:capital}'
  candidates.called: die Kandidatenliste bei {first}
  candidates.called@dat: der Kandidatenliste bei {first}
  candidates.demands: '{clue} erlaubt nur {value}'
  cape.alone: das ungefärbte Feld {cell} ist abgeschnitten
  cape.bare: das ungefärbte Feld {cell} ist eine Sackgasse ohne Kreis
  cape.corner: wäre {cell} ungefärbt, so wäre es eine Sackgasse ohne Kreis oder ergäbe mit {far} ein ungefärbtes 2×2-Quadrat
  cape.dead-end: '{cell} hat keinen Kreis und wäre eine Sackgasse'
  cape.exits: '{clue} ist kein Kap, da daneben {cells} ungefärbt sind'
  cape.runs: '{clue} ist ein Kap, das schon {ways:or@way} verläuft'
  cape.stuck: '{clue} passt in keine Richtung mehr'
  cape.through: das ungefärbte Feld {cell} hat keinen Kreis und braucht zwei Ausgänge
  cape.ways: '{clue} ist ein Kap, das nur {ways:or@way} verlaufen kann'
  cape.would: wäre {cell} ungefärbt, so wäre es abgeschnitten
  cases: hier wurde kein kurzer Schluss gefunden, daher ist dieser Schritt eine Fallunterscheidung
  cases.digits: 'Fallunterscheidung, da kein kurzer Schluss gefunden wurde: Prüft man alle Möglichkeiten an {sources:@dat}, so folgt: {facts:capital}'
  cases.tried: 'probiert man alle Fälle{using|| mit | mit }{using:@dat} durch, so folgt: {facts:capital}'
  chaos.cannot: '{why}, was dem Bekannten widerspricht'
  chaos.given: übernimm {n}
  chaos.has: der Bereich von {cell} hat seine {digit} schon
  chaos.home: der fertige Bereich von {cell} hat nur einen Platz für die {digit:or}
  chaos.large: zusammen mit {other} hätte der Bereich von {cell} mehr als {n:word} Felder
  chaos.no-digit: der Bereich von {cell} enthält schon jede Ziffer, die in {other} stehen könnte
  chaos.one-way: der Bereich von {cell} braucht mehr Felder und kann nur an einer Stelle wachsen
  chaos.parted: zwischen den Bereichen von {cell} und {other} verläuft schon eine Grenze
  chaos.shut: der Bereich von {cell} ist mit weniger als {n:word} Feldern eingeschlossen
  chaos.split: eine Grenze verläuft zwischen zwei Feldern des Bereichs von {cell}
  chaos.spoilt: der Bereich von {cell} hat mehr als {n:word} Felder oder eine Ziffer doppelt
  chaos.subject: die Bereiche
  chaos.subject@dat: den Bereichen
  chaos.twice: zusammen mit {other} enthielte der Bereich von {cell} die {digit} doppelt
  chaos.within: zwischen zwei Feldern des Bereichs von {cell} verläuft keine Grenze
  chequer.made: '{cells} bilden ein Schachbrettmuster, das eines von ihnen abschneidet'
  chequer.nearly: wäre {cell} {state}, so ergäbe es mit {cells} ein Schachbrettmuster, das eines der vier Felder abschneidet
  chinese-whispers.called: die chinesische Flüsterlinie bei {first}
  chinese-whispers.called@dat: der chinesischen Flüsterlinie bei {first}
  chinese-whispers.demands: Nachbarn auf {clue:@dat} unterscheiden sich um höchstens {value}
  circles.given: beginne mit {n|dem vorgegebenen Kreis|den vorgegebenen Kreisen}
  circuit.closed: '{cells} bilden einen geschlossenen Ring'
  circuit.dead-end: würde eine Diagonale {who:@akk} verbinden, dürfte keine andere sie berühren, und die ringsum schlössen einen Ring
  circuit.each: '{facts}, denn die andere Richtung würde jeweils einen Ring schließen'
  circuit.nearly: eine {way} in {cell} würde einen Ring aus {n:word} Diagonalen schließen
  circles.full: die {digit} hat schon alle ihre Kreise
  circles.needed: die {digit} braucht jeden Kreis, in den sie noch passt
  circles.sets: mit den übrigen Kandidaten können diese Ziffern nur {sets} sein
  claiming.barred: '{who} braucht {cell}, kann es aber nicht bekommen'
  claiming.cut: eine Grenze verläuft durch die Galaxie um {who:@akk}
  claiming.in: '{who} {who|gehört|gehören} zu {dots:or@dat}'
  claiming.lost: '{cell} lässt sich nicht mit {who:@dat} verbinden'
  claiming.out: '{who} {who|gehört|gehören} nicht zu {dots:or@dat}'
  claiming.path: die Galaxie um {who:@akk} erreicht {cell} nur über {cells}
  claiming.reach: nur die Galaxie um {who:@akk} kann {cells} erreichen
  claiming.start: jeder Punkt erhält die Felder, die er berührt; von nun an kommt eine Grenze überall dorthin, wo eine Galaxie auf ein Feld einer anderen trifft oder auf eines, dessen Gegenüber in einer anderen oder außerhalb des Gitters liegt
  claiming.stranded: keine Galaxie kann {cell} erreichen
  claiming.takes: '{reason}, also erhält sie {cells|dieses Feld|diese Felder}'
  claiming.takes-both: '{reason}, also erhält sie {cells|dieses Feld|diese Felder} und gegenüber {images}'
  clash.cell: mit {taken} in {unit:@dat} bliebe nichts für {cell}
  clash.clue: wären diese in {unit:@dat} vergeben, ließe sich {other} nicht füllen
  clash.sets: mit den übrigen Kandidaten hieße eine {struck:or} dort {sets:, oder }
  clone.called: der Klon bei {first}
  clone.called@akk: den Klon bei {first}
  clone.called@bei: beim Klon bei {first}
  clone.called@dat: dem Klon bei {first}
  clone.demands: '{clue:@bei} enthalten einander entsprechende Felder dieselbe Ziffer'
  close.broken: '{cells} sind beide {digit} und liegen zu nah beieinander'
  close.pair: der Abstand von {cells}
  close.pair@akk: den Abstand von {cells}
  close.pair@dat: dem Abstand von {cells}
  close.to: die {digit} in {cell}
  close.to@dat: der {digit} in {cell}
  clue: '{kind:@nom} in {cell}'
  clue-above: die {clue} über Spalte {number}
  clue-above@dat: der {clue} über Spalte {number}
  clue-above@letter: das {clue} über Spalte {number}
  clue-below: die {clue} unter Spalte {number}
  clue-below@dat: der {clue} unter Spalte {number}
  clue-below@letter: das {clue} unter Spalte {number}
  clue-left: die {clue} links von Zeile {number}
  clue-left@dat: der {clue} links von Zeile {number}
  clue-left@letter: das {clue} links von Zeile {number}
  clue-right: die {clue} rechts von Zeile {number}
  clue-right@dat: der {clue} rechts von Zeile {number}
  clue-right@letter: das {clue} rechts von Zeile {number}
  clue.block: der Block bei {cell}
  clue.block@akk: den Block bei {cell}
  clue.block@dat: dem Block bei {cell}
  clue.cell-arrows: das Pfeilfeld {cell}
  clue.cell-arrows@dat: dem Pfeilfeld {cell}
  clue.cell-arrows@in: im Pfeilfeld {cell}
  clue.centre: der Punkt in {cell}
  clue.centre-between: der Punkt zwischen {a} und {b}
  clue.centre-between@akk: den Punkt zwischen {a} und {b}
  clue.centre-between@dat: dem Punkt zwischen {a} und {b}
  clue.centre@akk: den Punkt in {cell}
  clue.centre@dat: dem Punkt in {cell}
  clue.coloured: der {colour}e Hinweis {what:@number} in {cell}
  clue.coloured@akk: den {colour}en Hinweis {what:@number} in {cell}
  clue.coloured@dat: dem {colour}en Hinweis {what:@number} in {cell}
  clue.fleet: die Flotte
  clue.fleet@dat: der Flotte
  clue.given-circle: der {colour}e Kreis in {cell}
  clue.given-circle@akk: den {colour}en Kreis in {cell}
  clue.given-circle@dat: dem {colour}en Kreis in {cell}
  clue.line: die Linie ab {cell}
  clue.line@dat: der Linie ab {cell}
  clue.mark: das Zeichen „{kind}“ in {cell}
  clue.mark@dat: dem Zeichen „{kind}“ in {cell}
  clue.number: die {value} in {cell}
  clue.number@dat: der {value} in {cell}
  clue.pearl: die {colour}e Perle in {cell}
  clue.pearl@dat: der {colour}en Perle in {cell}
  clue.point: die {value} an der Ecke {corner} von {cell}
  clue.point@dat: der {value} an der Ecke {corner} von {cell}
  clue.ring: der Kreis in {cell}
  clue.ring@akk: den Kreis in {cell}
  clue.ring@dat: dem Kreis in {cell}
  clue.runs: '{kind} {number} ({runs})'
  clue.ship-part: das {part} in {cell}
  clue.ship-part@dat: dem {part} in {cell}
  clue.sign: das Zeichen zwischen {cells}
  clue.sign@dat: dem Zeichen zwischen {cells}
  clue.sum: die {total} {way:@sum} ab {cell}
  clue.sum@dat: der {total} {way:@sum} ab {cell}
  clue.sums: '{sums: mit }'
  clue.target: der Käfig {target} bei {cell}
  clue.target@akk: den Käfig {target} bei {cell}
  clue.target@dat: dem Käfig {target} bei {cell}
  clue.through: '{clue} durch {cell}'
  clue.total: die {kind} {value}
  clue.total@dat: der {kind} {value}
  clue@akk: '{kind:@den} in {cell}'
  clue@dat: '{kind:@dem} in {cell}'
  colour-seen.called: der Kreis in {first}
  colour-seen.called@akk: den Kreis in {first}
  colour-seen.called@dat: dem Kreis in {first}
  colour-seen.called@in: im Kreis in {first}
  colour-seen.demands: die Ziffer {clue:@in} zählt die Felder ihrer Farbe, die sie sieht
  colour-sum.called: die Farbsummenlinie bei {first}
  colour-sum.called@dat: der Farbsummenlinie bei {first}
  colour-sum.demands: '{clue} wechselt die Farbe, und ihre einfarbigen Abschnitte haben gleiche Summen'
  colouring.beyond: das Äußere des Gitters
  colouring.beyond@dat: dem Äußeren des Gitters
  colouring.both: '{clue} nutzt daher von {sides:@dat} beide oder keine'
  colouring.differ: ein Weg über bekannte Seiten von {first:@dat} zu {second:@dat} kreuzt den Rundweg ungerade oft, also liegt genau eines von beiden innen
  colouring.one: '{clue} nutzt daher von {sides:@dat} genau eine'
  colouring.same: ein Weg über bekannte Seiten von {first:@dat} zu {second:@dat} kreuzt den Rundweg gerade oft, also liegen beide auf derselben Seite
  column-indexer.called: der Spaltenzeiger bei {first}
  column-indexer.called@akk: den Spaltenzeiger bei {first}
  column-indexer.called@dat: dem Spaltenzeiger bei {first}
  column-indexer.demands: '{clue} nennt die Spalte, in der in seiner Zeile die {index} steht'
  conclusion: 'also gilt: {facts:capital}'
  confined.cell: '{who} bildet mit jedem übrigen Nachbarn {other:@akk}'
  confined.domino: jeder übrige Platz für {who:@akk} bedeckt {other}
  confined.so: '{reason}, also liegt auf {places} kein Dominostein'
  connected-cage.called: der Käfig bei {first}
  connected-cage.called@akk: den Käfig bei {first}
  connected-cage.called@dat: dem Käfig bei {first}
  connected-cage.demands: '{clue} muss eine {digits:or} enthalten, und alle solchen Felder darin hängen zusammen'
  contains.called: der Käfig bei {first}
  contains.called@akk: den Käfig bei {first}
  contains.called@dat: dem Käfig bei {first}
  contains.demands: '{clue} muss {digits} enthalten'
  copy.near: '{line} braucht eine 0 und eine 1 und wäre in der einen Reihenfolge eine Kopie von {model}'
  copy.same: '{lines} sind gleich'
  corner.both: der Rundweg nutzt an der Ecke {corner} von {clue:@dat} beide Seiten oder keine, und ohne sie blieben zu wenige
  corner.broken: zwei von {cells} sind gefärbt und berühren sich nur an einer Ecke
  corner.even: zwei Linien oder keine
  corner.into-one: die Linie an der Ecke {corner} von {clue:@dat} kann nur entlang einer ihrer Seiten weiterlaufen, und das ist die letzte Linie, die sie braucht
  corner.into-three: eine Linie erreicht die Ecke {corner} von {clue:@dat}, die nur noch auf eine Seite verzichten kann und das dort tun muss
  corner.kept: in {cells} dürfen sich die gefärbten Felder nicht nur an einer Ecke berühren
  corner.least: mindestens eine Linie
  corner.most: höchstens eine Linie
  corner.neither: der Rundweg nutzt an der Ecke {corner} von {clue:@dat} beide Seiten oder keine, und beide wären zu viel
  corner.none: keine Linie
  corner.one: genau eine Linie
  corner.out: '{clue} nutzt genau eine der beiden Seiten an ihrer Ecke {corner}, und diese Linie hat nur eine Fortsetzung'
  corner.two: zwei Linien
  corners.broken: die Schiffsfelder {cells} berühren sich an einer Ecke
  corners.never: Schiffsfelder berühren sich nie an einer Ecke
  count.full: '{who} {things|erlaubt|hat schon wie verlangt|hat schon wie verlangt} {things}'
  count.group: die Gruppe aus {spots:@dat}
  count.group@dat: der Gruppe aus {spots:@dat}
  count.needs: '{who} braucht {things}'
  count.over: '{who} hat {things}, also {extra} zu viel'
  count.short: '{needs} und hat {left||nur noch |nur noch }{left} übrig'
  counted.0: '{count:word@f} {count|Null|Nullen}'
  counted.0@dat: '{count:word@df} {count|Null|Nullen}'
  counted.1: '{count:word@f} {count|Eins|Einsen}'
  counted.1@dat: '{count:word@df} {count|Eins|Einsen}'
  counted.black circle: '{count:word@m} {count|schwarzen Kreise|schwarzen Kreis|schwarze Kreise}'
  counted.black circle@dat: '{count:word@dm} {count|schwarzen Kreis|schwarzen Kreisen}'
  counted.border: '{count:word@f} {count|Grenze|Grenzen}'
  counted.border@dat: '{count:word@df} {count|Grenze|Grenzen}'
  counted.bridge: '{count:word@f} {count|Brücke|Brücken}'
  counted.bridge@dat: '{count:word@df} {count|Brücke|Brücken}'
  counted.building: '{count:word@n} {count|Haus|Häuser}'
  counted.building@dat: '{count:word@dm} {count|Haus|Häusern}'
  counted.bulb: '{count:word@f} {count|Lampe|Lampen}'
  counted.bulb@dat: '{count:word@df} {count|Lampe|Lampen}'
  counted.cell: '{count:word@n} {count|Feld|Felder}'
  counted.cell@dat: '{count:word@dm} {count|Feld|Feldern}'
  counted.clue: '{count:word@m} {count|Hinweis|Hinweise}'
  counted.clue and unit: '{count:word@m} {count|Hinweis|Hinweise und Einheiten}'
  counted.clue and unit@dat: '{count:word@dm} {count|Hinweis|Hinweisen und Einheiten}'
  counted.clue@dat: '{count:word@dm} {count|Hinweis|Hinweisen}'
  counted.counting circle: '{count:word@m} {count|Zählkreis|Zählkreise}'
  counted.counting circle@dat: '{count:word@dm} {count|Zählkreis|Zählkreisen}'
  counted.diagonal: '{count:word@f} {count|Diagonale|Diagonalen}'
  counted.diagonal@dat: '{count:word@df} {count|Diagonale|Diagonalen}'
  counted.different digit: '{count:word@f} {count|verschiedenen Ziffern|verschiedene Ziffer|verschiedene Ziffern}'
  counted.different digit@dat: '{count:word@df} {count|verschiedenen Ziffer|verschiedenen Ziffern}'
  counted.doubler: '{count:word@m} {count|Verdoppler|Verdoppler}'
  counted.doubler@dat: '{count:word@dm} {count|Verdoppler|Verdopplern}'
  counted.empty cell: '{count:word@n} {count|leeren Felder|leeres Feld|leere Felder}'
  counted.empty cell@dat: '{count:word@dm} {count|leeren Feld|leeren Feldern}'
  counted.falling diagonal: '{count:word@f} {count|fallenden Diagonalen|fallende Diagonale|fallende Diagonalen}'
  counted.falling diagonal@dat: '{count:word@df} {count|fallenden Diagonale|fallenden Diagonalen}'
  counted.gap: '{count:word@f} {count|Lücke|Lücken}'
  counted.gap@dat: '{count:word@df} {count|Lücke|Lücken}'
  counted.given border: '{count:word@f} {count|vorgegebenen Grenzen|vorgegebene Grenze|vorgegebene Grenzen}'
  counted.given border@dat: '{count:word@df} {count|vorgegebenen Grenze|vorgegebenen Grenzen}'
  counted.given digit: '{count:word@f} {count|vorgegebenen Ziffern|vorgegebene Ziffer|vorgegebene Ziffern}'
  counted.given digit@dat: '{count:word@df} {count|vorgegebenen Ziffer|vorgegebenen Ziffern}'
  counted.given number: '{count:word@f} {count|vorgegebenen Zahlen|vorgegebene Zahl|vorgegebene Zahlen}'
  counted.given number@dat: '{count:word@df} {count|vorgegebenen Zahl|vorgegebenen Zahlen}'
  counted.grass cell: '{count:word@n} {count|Grasfeld|Grasfelder}'
  counted.grass cell@dat: '{count:word@dm} {count|Grasfeld|Grasfeldern}'
  counted.halver: '{count:word@m} {count|Halbierer|Halbierer}'
  counted.halver@dat: '{count:word@dm} {count|Halbierer|Halbierern}'
  counted.knave: '{count:word@m} {count|Schurken|Schurken}'
  counted.knave@dat: '{count:word@dm} {count|Schurken|Schurken}'
  counted.knight: '{count:word@m} {count|Ritter|Ritter}'
  counted.knight@dat: '{count:word@dm} {count|Ritter|Rittern}'
  counted.land cell: '{count:word@n} {count|Landfeld|Landfelder}'
  counted.land cell@dat: '{count:word@dm} {count|Landfeld|Landfeldern}'
  counted.line: '{count:word@f} {count|Linie|Linien}'
  counted.line@dat: '{count:word@df} {count|Linie|Linien}'
  counted.loose end: '{count:word@n} {count|losen Enden|loses Ende|lose Enden}'
  counted.loose end@dat: '{count:word@dm} {count|losen Ende|losen Enden}'
  counted.mine: '{count:word@f} {count|Mine|Minen}'
  counted.mine@dat: '{count:word@df} {count|Mine|Minen}'
  counted.more 0: '{count:word@f} {count|weiteren Nullen|weitere Null|weitere Nullen}'
  counted.more 0@dat: '{count:word@df} {count|weiteren Null|weiteren Nullen}'
  counted.more 1: '{count:word@f} {count|weiteren Einsen|weitere Eins|weitere Einsen}'
  counted.more 1@dat: '{count:word@df} {count|weiteren Eins|weiteren Einsen}'
  counted.more black circle: '{count:word@m} {count|weiteren schwarzen Kreise|weiteren schwarzen Kreis|weitere schwarze Kreise}'
  counted.more black circle@dat: '{count:word@dm} {count|weiteren schwarzen Kreis|weiteren schwarzen Kreisen}'
  counted.more border: '{count:word@f} {count|weiteren Grenzen|weitere Grenze|weitere Grenzen}'
  counted.more border@dat: '{count:word@df} {count|weiteren Grenze|weiteren Grenzen}'
  counted.more bridge: '{count:word@f} {count|weiteren Brücken|weitere Brücke|weitere Brücken}'
  counted.more bridge@dat: '{count:word@df} {count|weiteren Brücke|weiteren Brücken}'
  counted.more bulb: '{count:word@f} {count|weiteren Lampen|weitere Lampe|weitere Lampen}'
  counted.more bulb@dat: '{count:word@df} {count|weiteren Lampe|weiteren Lampen}'
  counted.more cell: '{count:word@n} {count|weiteren Felder|weiteres Feld|weitere Felder}'
  counted.more cell@dat: '{count:word@dm} {count|weiteren Feld|weiteren Feldern}'
  counted.more diagonal: '{count:word@f} {count|weiteren Diagonalen|weitere Diagonale|weitere Diagonalen}'
  counted.more diagonal@dat: '{count:word@df} {count|weiteren Diagonale|weiteren Diagonalen}'
  counted.more doubler: '{count:word@m} {count|weiteren Verdoppler|weiteren Verdoppler|weitere Verdoppler}'
  counted.more doubler@dat: '{count:word@dm} {count|weiteren Verdoppler|weiteren Verdopplern}'
  counted.more empty cell: '{count:word@n} {count|weiteren leeren Felder|weiteres leeres Feld|weitere leere Felder}'
  counted.more empty cell@dat: '{count:word@dm} {count|weiteren leeren Feld|weiteren leeren Feldern}'
  counted.more falling diagonal: '{count:word@f} {count|weiteren fallenden Diagonalen|weitere fallende Diagonale|weitere fallende Diagonalen}'
  counted.more falling diagonal@dat: '{count:word@df} {count|weiteren fallenden Diagonale|weiteren fallenden Diagonalen}'
  counted.more gap: '{count:word@f} {count|weiteren Lücken|weitere Lücke|weitere Lücken}'
  counted.more gap@dat: '{count:word@df} {count|weiteren Lücke|weiteren Lücken}'
  counted.more grass cell: '{count:word@n} {count|weiteren Grasfelder|weiteres Grasfeld|weitere Grasfelder}'
  counted.more grass cell@dat: '{count:word@dm} {count|weiteren Grasfeld|weiteren Grasfeldern}'
  counted.more halver: '{count:word@m} {count|weiteren Halbierer|weiteren Halbierer|weitere Halbierer}'
  counted.more halver@dat: '{count:word@dm} {count|weiteren Halbierer|weiteren Halbierern}'
  counted.more knave: '{count:word@m} {count|weiteren Schurken|weiteren Schurken|weitere Schurken}'
  counted.more knave@dat: '{count:word@dm} {count|weiteren Schurken|weiteren Schurken}'
  counted.more knight: '{count:word@m} {count|weiteren Ritter|weiteren Ritter|weitere Ritter}'
  counted.more knight@dat: '{count:word@dm} {count|weiteren Ritter|weiteren Rittern}'
  counted.more land cell: '{count:word@n} {count|weiteren Landfelder|weiteres Landfeld|weitere Landfelder}'
  counted.more land cell@dat: '{count:word@dm} {count|weiteren Landfeld|weiteren Landfeldern}'
  counted.more line: '{count:word@f} {count|weiteren Linien|weitere Linie|weitere Linien}'
  counted.more line@dat: '{count:word@df} {count|weiteren Linie|weiteren Linien}'
  counted.more mine: '{count:word@f} {count|weiteren Minen|weitere Mine|weitere Minen}'
  counted.more mine@dat: '{count:word@df} {count|weiteren Mine|weiteren Minen}'
  counted.more negator: '{count:word@m} {count|weiteren Negierer|weiteren Negierer|weitere Negierer}'
  counted.more negator@dat: '{count:word@dm} {count|weiteren Negierer|weiteren Negierern}'
  counted.more nullifier: '{count:word@m} {count|weiteren Nuller|weiteren Nuller|weitere Nuller}'
  counted.more nullifier@dat: '{count:word@dm} {count|weiteren Nuller|weiteren Nullern}'
  counted.more open side: '{count:word@f} {count|weiteren offenen Seiten|weitere offene Seite|weitere offene Seiten}'
  counted.more open side@dat: '{count:word@df} {count|weiteren offenen Seite|weiteren offenen Seiten}'
  counted.more ordinary cell: '{count:word@n} {count|weiteren gewöhnlichen Felder|weiteres gewöhnliches Feld|weitere gewöhnliche Felder}'
  counted.more ordinary cell@dat: '{count:word@dm} {count|weiteren gewöhnlichen Feld|weiteren gewöhnlichen Feldern}'
  counted.more rising diagonal: '{count:word@f} {count|weiteren steigenden Diagonalen|weitere steigende Diagonale|weitere steigende Diagonalen}'
  counted.more rising diagonal@dat: '{count:word@df} {count|weiteren steigenden Diagonale|weiteren steigenden Diagonalen}'
  counted.more safe cell: '{count:word@n} {count|weiteren sicheren Felder|weiteres sicheres Feld|weitere sichere Felder}'
  counted.more safe cell@dat: '{count:word@dm} {count|weiteren sicheren Feld|weiteren sicheren Feldern}'
  counted.more sea cell: '{count:word@n} {count|weiteren Meerfelder|weiteres Meerfeld|weitere Meerfelder}'
  counted.more sea cell@dat: '{count:word@dm} {count|weiteren Meerfeld|weiteren Meerfeldern}'
  counted.more shaded cell: '{count:word@n} {count|weiteren gefärbten Felder|weiteres gefärbtes Feld|weitere gefärbte Felder}'
  counted.more shaded cell@dat: '{count:word@dm} {count|weiteren gefärbten Feld|weiteren gefärbten Feldern}'
  counted.more ship cell: '{count:word@n} {count|weiteren Schiffsfelder|weiteres Schiffsfeld|weitere Schiffsfelder}'
  counted.more ship cell@dat: '{count:word@dm} {count|weiteren Schiffsfeld|weiteren Schiffsfeldern}'
  counted.more star: '{count:word@m} {count|weiteren Sterne|weiteren Stern|weitere Sterne}'
  counted.more star@dat: '{count:word@dm} {count|weiteren Stern|weiteren Sternen}'
  counted.more star@subject: '{count:word@n} {count|weiteren Sterne|weiterer Stern|weitere Sterne}'
  counted.more step: '{count:word@m} {count|weiteren Schritte|weiteren Schritt|weitere Schritte}'
  counted.more step@dat: '{count:word@dm} {count|weiteren Schritt|weiteren Schritten}'
  counted.more tent: '{count:word@n} {count|weiteren Zelte|weiteres Zelt|weitere Zelte}'
  counted.more tent@dat: '{count:word@dm} {count|weiteren Zelt|weiteren Zelten}'
  counted.more triangle: '{count:word@n} {count|weiteren Dreiecke|weiteres Dreieck|weitere Dreiecke}'
  counted.more triangle@dat: '{count:word@dm} {count|weiteren Dreieck|weiteren Dreiecken}'
  counted.more tripler: '{count:word@m} {count|weiteren Verdreifacher|weiteren Verdreifacher|weitere Verdreifacher}'
  counted.more tripler@dat: '{count:word@dm} {count|weiteren Verdreifacher|weiteren Verdreifachern}'
  counted.more unshaded cell: '{count:word@n} {count|weiteren ungefärbten Felder|weiteres ungefärbtes Feld|weitere ungefärbte Felder}'
  counted.more unshaded cell@dat: '{count:word@dm} {count|weiteren ungefärbten Feld|weiteren ungefärbten Feldern}'
  counted.more unused side: '{count:word@f} {count|weiteren ungenutzten Seiten|weitere ungenutzte Seite|weitere ungenutzte Seiten}'
  counted.more unused side@dat: '{count:word@df} {count|weiteren ungenutzten Seite|weiteren ungenutzten Seiten}'
  counted.more unused step: '{count:word@m} {count|weiteren ungenutzten Schritte|weiteren ungenutzten Schritt|weitere ungenutzte Schritte}'
  counted.more unused step@dat: '{count:word@dm} {count|weiteren ungenutzten Schritt|weiteren ungenutzten Schritten}'
  counted.more water cell: '{count:word@n} {count|weiteren Wasserfelder|weiteres Wasserfeld|weitere Wasserfelder}'
  counted.more water cell@dat: '{count:word@dm} {count|weiteren Wasserfeld|weiteren Wasserfeldern}'
  counted.more white cell: '{count:word@n} {count|weiteren weißen Felder|weiteres weißes Feld|weitere weiße Felder}'
  counted.more white cell@dat: '{count:word@dm} {count|weiteren weißen Feld|weiteren weißen Feldern}'
  counted.more white circle: '{count:word@m} {count|weiteren weißen Kreise|weiteren weißen Kreis|weitere weiße Kreise}'
  counted.more white circle@dat: '{count:word@dm} {count|weiteren weißen Kreis|weiteren weißen Kreisen}'
  counted.negator: '{count:word@m} {count|Negierer|Negierer}'
  counted.negator@dat: '{count:word@dm} {count|Negierer|Negierern}'
  counted.nullifier: '{count:word@m} {count|Nuller|Nuller}'
  counted.nullifier@dat: '{count:word@dm} {count|Nuller|Nullern}'
  counted.open side: '{count:word@f} {count|offenen Seiten|offene Seite|offene Seiten}'
  counted.open side@dat: '{count:word@df} {count|offenen Seite|offenen Seiten}'
  counted.ordinary cell: '{count:word@n} {count|gewöhnlichen Felder|gewöhnliches Feld|gewöhnliche Felder}'
  counted.ordinary cell@dat: '{count:word@dm} {count|gewöhnlichen Feld|gewöhnlichen Feldern}'
  counted.other cell: '{count:word@n} {count|anderen Felder|anderes Feld|andere Felder}'
  counted.other cell@dat: '{count:word@dm} {count|anderen Feld|anderen Feldern}'
  counted.rising diagonal: '{count:word@f} {count|steigenden Diagonalen|steigende Diagonale|steigende Diagonalen}'
  counted.rising diagonal@dat: '{count:word@df} {count|steigenden Diagonale|steigenden Diagonalen}'
  counted.route: '{count:word@m} {count|Weg|Wege}'
  counted.route@dat: '{count:word@dm} {count|Weg|Wegen}'
  counted.safe cell: '{count:word@n} {count|sicheren Felder|sicheres Feld|sichere Felder}'
  counted.safe cell@dat: '{count:word@dm} {count|sicheren Feld|sicheren Feldern}'
  counted.sea cell: '{count:word@n} {count|Meerfeld|Meerfelder}'
  counted.sea cell@dat: '{count:word@dm} {count|Meerfeld|Meerfeldern}'
  counted.shaded cell: '{count:word@n} {count|gefärbten Felder|gefärbtes Feld|gefärbte Felder}'
  counted.shaded cell@dat: '{count:word@dm} {count|gefärbten Feld|gefärbten Feldern}'
  counted.ship cell: '{count:word@n} {count|Schiffsfeld|Schiffsfelder}'
  counted.ship cell@dat: '{count:word@dm} {count|Schiffsfeld|Schiffsfeldern}'
  counted.side: '{count:word@f} {count|Seite|Seiten}'
  counted.side@dat: '{count:word@df} {count|Seite|Seiten}'
  counted.star: '{count:word@m} {count|Stern|Sterne}'
  counted.star@dat: '{count:word@dm} {count|Stern|Sternen}'
  counted.star@subject: '{count:word@n} {count|Stern|Sterne}'
  counted.step: '{count:word@m} {count|Schritt|Schritte}'
  counted.step@dat: '{count:word@dm} {count|Schritt|Schritten}'
  counted.tent: '{count:word@n} {count|Zelt|Zelte}'
  counted.tent@dat: '{count:word@dm} {count|Zelt|Zelten}'
  counted.triangle: '{count:word@n} {count|Dreieck|Dreiecke}'
  counted.triangle@dat: '{count:word@dm} {count|Dreieck|Dreiecken}'
  counted.tripler: '{count:word@m} {count|Verdreifacher|Verdreifacher}'
  counted.tripler@dat: '{count:word@dm} {count|Verdreifacher|Verdreifachern}'
  counted.unshaded cell: '{count:word@n} {count|ungefärbten Felder|ungefärbtes Feld|ungefärbte Felder}'
  counted.unshaded cell@dat: '{count:word@dm} {count|ungefärbten Feld|ungefärbten Feldern}'
  counted.unused side: '{count:word@f} {count|ungenutzten Seiten|ungenutzte Seite|ungenutzte Seiten}'
  counted.unused side@dat: '{count:word@df} {count|ungenutzten Seite|ungenutzten Seiten}'
  counted.unused step: '{count:word@m} {count|ungenutzten Schritte|ungenutzten Schritt|ungenutzte Schritte}'
  counted.unused step@dat: '{count:word@dm} {count|ungenutzten Schritt|ungenutzten Schritten}'
  counted.water cell: '{count:word@n} {count|Wasserfeld|Wasserfelder}'
  counted.water cell@dat: '{count:word@dm} {count|Wasserfeld|Wasserfeldern}'
  counted.way: '{count:word@m} {count|Weg|Wege}'
  counted.way@choice: '{count:word@f} {count|Möglichkeit|Möglichkeiten}'
  counted.way@dat: '{count:word@dm} {count|Weg|Wegen}'
  counted.white cell: '{count:word@n} {count|weißen Felder|weißes Feld|weiße Felder}'
  counted.white cell@dat: '{count:word@dm} {count|weißen Feld|weißen Feldern}'
  counted.white circle: '{count:word@m} {count|weißen Kreise|weißen Kreis|weiße Kreise}'
  counted.white circle@dat: '{count:word@dm} {count|weißen Kreis|weißen Kreisen}'
  counting-circles: jede Ziffer in den {circles:@dat} steht in so vielen davon, wie sie angibt, also haben die verschiedenen Ziffern dort die Summe {count}
  counting-set: die Kreise mit {set}
  counting-set@dat: den Kreisen mit {set}
  counting-set.fills: jede Ziffer in {circles:@dat} steht in so vielen davon, wie sie angibt, also haben die verschiedenen Ziffern dort die Summe {count}
  crossings: '{clue} liegt {inside|innerhalb|außerhalb} des Rundwegs, der daher von {sides:@dat} eine {inside|ungerade|gerade} Anzahl nutzt'
  crossings.over: der Rundweg nutzt {taken:@akk}, aber {why}
  crowding.all: '{thing:@subject} in {cells} würde {n|dieses Feld|beide|sie alle} ausschließen'
  crowding.among: '{need} aus den Feldern {cells}'
  crowding.choice: '{who} braucht {thing:@akk} in {places}'
  crowding.however: 'wie man sie auch ohne Berührung unterbringt, es gilt: {facts:capital}'
  crowding.none: '{need}, und ohne Berührung passen sie nicht'
  crowding.room: '{thing:@subject} in {cells} ließe ihnen zu wenig Platz'
  detour: wo die Linien eines Paars nebeneinanderliegen, würde ein Umweg {second}
  detour.made: ein Weg läuft bei {cells} neben sich selbst her, und eine Abkürzung würde {second}
  diagonal-skyscrapers.called: die Diagonale ab {first}
  diagonal-skyscrapers.called@dat: der Diagonale ab {first}
  diagonal-skyscrapers.demands: die Anzahl der sichtbaren Ziffern auf {clue:@dat} ist {value}
  diagonal.across: sie hat dann an ihrer Ecke {corner} {amount}
  diagonal.dot: jenseits dieses Punkts hat {clue} an ihrer Ecke {corner} {amount}
  diagonal.enter: damit weder Abzweig noch Sackgasse entsteht, hat {clue} an ihrer Ecke {corner} {amount}
  diagonal.out: 'von der Ecke aus geht es also so weiter: {amount}'
  diagonal.start: '{clue} muss an ihrer Ecke {corner} {amount} haben'
  difference.called: der weiße Punkt zwischen {cells}
  difference.called@akk: den weißen Punkt zwischen {cells}
  difference.called@an: am weißen Punkt zwischen {cells}
  difference.called@dat: dem weißen Punkt zwischen {cells}
  difference.demands: die Ziffern {clue:@an} unterscheiden sich um {value}
  different-difference.called: die Linie verschiedener Differenzen bei {first}
  different-difference.called@dat: der Linie verschiedener Differenzen bei {first}
  different-difference.demands: keine zwei Nachbarpaare auf {clue:@dat} haben dieselbe Differenz
  different-sum-cage.called: der Käfig bei {first}
  different-sum-cage.called@akk: den Käfig bei {first}
  different-sum-cage.called@dat: dem Käfig bei {first}
  different-sum-cage.demands: '{clue} darf nicht dieselbe Summe haben wie der Käfig bei {other}'
  digit: '{digit}'
  division.joined: '{a} und {b} gehören zusammen'
  division.parted: eine Grenze trennt {a} von {b}
  domino: '{first}–{second}'
  domino-place.left: '{domino} hat nur noch einen Platz: {place}'
  domino-place.none: '{domino} hat keinen Platz mehr'
  domino-place.only: '{domino} passt nur an einen Platz: {place}'
  domino-set.cell: '{cell}'
  domino-set.domino: der Stein {low}-{high}
  domino-set.domino@akk: den Stein {low}-{high}
  domino-set.domino@dat: dem Stein {low}-{high}
  domino-set.empty: ein Gitter ohne Zahlen
  domino-set.empty@dat: einem Gitter ohne Zahlen
  domino.alone: '{cell} hat keinen Nachbarn mehr für ein Domino'
  domino.between: '{cells} {n|würde|würden jeweils} zwei gefärbte Felder verbinden'
  domino.elbow: '{cell} bildet ein Paar mit {partners}, und {struck} liegt neben beiden'
  domino.last: '{needs}: {partners}, um das Domino bei {cell} zu vollenden'
  domino.made: '{pairs|das Domino|die Dominos} {pairs} {pairs|ist|sind} vollständig'
  domino.no-partner: '{cell} könnte nur mit {partners} ein Paar bilden und hinge dann an einem weiteren gefärbten Feld'
  domino.one-way: '{cell} kann sein Domino nur noch auf eine Art vollenden'
  domino.third: so oder so ergäbe das Färben von {cells} eine Gruppe aus mindestens drei Feldern
  domino.too-big: '{cells} sind gefärbt und verbunden, zu viele für ein Domino'
  domino.ways: '{needs}: {ways:, oder }'
  domino.whole: '{needs}, aber ein Domino auf {cells} brächte zwei hinzu'
  doors.both: der Rundweg muss {room:@akk} genau einmal betreten und verlassen, und jede {broken||andere }Wahl von Ein- und Ausgang scheitert im Inneren
  doors.few: der Rundweg muss {room:@akk} betreten und verlassen, und es gibt {n||nur |nur }{n} hinein oder hinaus
  doors.full: der Rundweg betritt und verlässt {room:@akk} schon
  doors.once: '{room} darf nur einmal betreten und verlassen werden'
  doors.over: der Rundweg führt mehr als einmal durch {room:@akk}
  doors.stray: eine Wand im Inneren eines Raums wird nie gekreuzt
  doors.twice: zwei Übergänge zwischen den Räumen bei {rooms} ließen alle anderen Räume aus
  double: '{clue} ist eine Zimmernummer und muss außerdem {buildings} sehen'
  double-arrow.called: der Doppelpfeil bei {first}
  double-arrow.called@akk: den Doppelpfeil bei {first}
  double-arrow.called@dat: dem Doppelpfeil bei {first}
  double-arrow.demands: die Ziffern auf {clue:@dat} haben dieselbe Summe wie seine Kreise
  double.absent: in der Reihe steht keine {n}
  double.barred: eine {firsts:or} in {first} würde dorthin zeigen, wo keine {n} passt
  double.denies: eine {firsts:or} in {first} würde die {n} der Reihe leugnen
  double.fails: 'mit einer {firsts:or} in {first} gilt: {puts:capital}, und keine Reihenfolge zeigt {n:word}'
  double.hides: eine {firsts:or} in {first} würde zu viele verdecken
  double.itself: eine {firsts:or} in {first} würde auf sich selbst zeigen
  double.left: nutze die Kandidaten, die in der Reihe übrig sind
  double.many: 'setze bei einer {firsts:or} in {first} die {n} und probiere die Reihenfolgen, die {n:word} zeigen; stets gilt: {facts:capital}'
  double.no-fit: mit einer {firsts:or} in {first} und der {n} am verlangten Platz bleiben zu wenige Ziffern für die anderen Felder
  double.puts: die {n} steht in {cell}
  double.reads: 'mit einer {firsts:or} in {first} gilt: {puts:capital}, und die Reihe lautet {ways}'
  double.second: eine {firsts:or} in {first} würde auf eine zweite {n} zeigen
  dutch-whispers.called: die niederländische Flüsterlinie bei {first}
  dutch-whispers.called@dat: der niederländischen Flüsterlinie bei {first}
  dutch-whispers.demands: Nachbarn auf {clue:@dat} unterscheiden sich um mindestens {value}
  edge.gate: das gefärbte Feld {cell} erreicht den Rand nur über {by}
  edge.lost: ungefärbte Felder trennen {cells} vom Rand
  edge.shut: das gefärbte Feld {cell} kann den Rand nicht erreichen
  either-way: 'in beiden Fällen gilt: {facts:capital}'
  either.neither: '{cells} liegen an derselben Wand und beide nicht auf dem Rundweg'
  either.one: zwischen {cell} und {other} steht eine Wand, und der Rundweg darf nicht beide auslassen
  either.through: der Rundweg kann {cell} nur über {other} jenseits der Wand durchlaufen und darf nicht beide auslassen
  empty-room: '{clue} ist eine Zimmernummer: {cell} ist genau dann 0, wenn in {unit:@dat} die {n} fehlt'
  ends: es muss gefärbte Felder geben, und sie müssen {ends} haben
  ends.broken: nichts erfüllt {need:@akk}
  ends.subject: die Forderung nach {ends:@dat}
  ends.subject@dat: der Forderung nach {ends:@dat}
  entered.is: eine Linie führt in {cell}
  entered.never: keine Linie darf in {cell} führen
  entered.wrongly: eine Linie führt in {cell}, das nicht auf dem Rundweg liegt
  entropic.called: die Entropielinie bei {first}
  entropic.called@dat: der Entropielinie bei {first}
  entropic.demands: auf {clue:@dat} wechseln sich kleine, mittlere und große Ziffern ab
  equal-sum-cage.called: der Käfig bei {first}
  equal-sum-cage.called@akk: den Käfig bei {first}
  equal-sum-cage.called@dat: dem Käfig bei {first}
  equal-sum-cage.demands: '{clue} hat dieselbe Summe wie der Käfig bei {other}'
  equality-cage.called: der Käfig bei {first}
  equality-cage.called@akk: den Käfig bei {first}
  equality-cage.called@dat: dem Käfig bei {first}
  equality-cage.demands: '{clue} enthält so viele ungerade wie gerade Ziffern und so viele kleine wie große'
  even.called: das graue Quadrat in {first}
  even.called@dat: dem grauen Quadrat in {first}
  even.demands: '{clue} enthält eine gerade Ziffer'
  fact.is: '{who} {who|ist|sind jeweils} {values:or}'
  fact.is-not: '{who} {who|kann|können} nicht {values:or} sein'
  factor-line.called: die Teilerlinie bei {first}
  factor-line.called@dat: der Teilerlinie bei {first}
  factor-line.demands: von zwei Nachbarn auf {clue:@dat} ist einer ein Vielfaches des anderen
  facts.lists: '{most:, }, und {last}'
  facts.long: '{most:; }; und {last}'
  filling: '{digits:-}'
  fillings: das geht nur, wenn in {cells} der Reihe nach {ways} steht
  fillings.left: mit den übrigen Kandidaten muss in {cells} der Reihe nach {ways} stehen
  first-shaded-sum.demands: von {clue:@dat} aus hat die erste Gruppe gefärbter Ziffern die Summe {value}
  first-three.demands: für {clue:@akk} steht die {value} in einem der ersten drei Felder
  first.broken: '{clue:@letter} kann nicht der erste Buchstabe sein'
  first.edge: '{clue:@letter} kommt vor jedem anderen Buchstaben'
  first.inner: '{clue:@letter} kommt vor jedem anderen Buchstaben und steht frühestens in {cell}'
  fish: '{name}: In {bases:@dat} muss die {digits} jeweils in {covers:@dat} stehen, also enthalten diese {size:word} Reihen keine weitere {digits}'
  fitting.choice: '{who} hat Platz für {n:word} Rechtecke'
  fitting.corners: '{first} bis {last}'
  fitting.covers: ihr Rechteck muss {cells} bedecken
  fitting.crowds: '{who} hätte keinen Platz'
  fitting.forced: '{who} müsste {shape} nehmen'
  fitting.forced-to-reach: '{cell} wäre nur erreichbar, wenn {who} {shape} nähme'
  fitting.is: ihr Rechteck ist {shape}
  fitting.no-room: '{who} hat keinen Platz für ihr Rechteck'
  fitting.one-cell: '{cell} allein'
  fitting.only: '{who} hat nur für ein Rechteck Platz, nämlich {shape}'
  fitting.overlap: '{who} hat Platz für {n:word} Rechtecke, und jedes davon bedeckt {cells}'
  fitting.reach: nur {who} kann {cell} erreichen
  fitting.stranded: keine Zahl kann {cell} erreichen
  fitting.strands: keine Zahl könnte {cell} erreichen
  fitting.tried: 'nähme sie {shapes:or}, so hieße das: {then:; und weiter: }'
  flatmates: eine 5 in {cell} braucht eine 1 über sich oder eine 9 unter sich
  fleet.crowded: '{only}, und dieser Platz reicht nicht'
  fleet.fits: von den noch gesuchten Schiffen passt auf {cell} nur eines der Länge {lengths:or}
  fleet.heeding: 'wegen der {lines|Zahl|Zahlen} an {lines:@dat} gilt: {reason:capital}'
  fleet.just: für {who:@akk} ist nur auf {places} Platz
  fleet.no-room: für {who:@akk} ist kein Platz
  fleet.none-fits: keines der noch gesuchten Schiffe passt auf {cells:or}
  fleet.only: für {who:@akk} kommt nur {places:or} infrage
  fleet.ship: das {more||übrige }Schiff der Länge {length}
  fleet.ship@dat: dem {more||übrigen }Schiff der Länge {length}
  fleet.ships: die {count:word} {more||übrigen }Schiffe der Länge {length}
  fleet.ships@dat: den {count:word} {more||übrigen }Schiffen der Länge {length}
  fleet.together: '{only}, und sie müssen zugleich passen'
  fleet.too-many: das Gitter hat mehr Schiffe der Länge {length} als die Flotte
  follows: 'daraus folgt: {facts:capital}'
  four.avoid: 'damit keine vier gleichen Felder aufeinanderfolgen, gilt: {facts:capital}'
  four.every-way: 'bei jeder Möglichkeit ohne vier gleiche Felder in Folge gilt: {facts:capital}'
  four.line: '{first}–{last}'
  four.made: '{alike}, also vier in Folge'
  four.nearly: '{alike}, und daraus dürfen keine vier in Folge werden'
  four.no-fit: '{need}, was zwangsläufig vier gleiche Felder in Folge ergibt'
  four.used-up: '{room} hat noch {things} zu vergeben, und die {lines|Strecke|Strecken} {lines} {lines|braucht es|brauchen je eines}'
  frame-sum.demands: für {clue:@akk} haben die ersten drei Ziffern die Summe {value}
  friendly-cell.called: das freundliche Feld {first}
  friendly-cell.called@dat: dem freundlichen Feld {first}
  friendly-cell.demands: '{clue} enthält eine {digits:or}'
  from-larger: Beginne beim Subtrahieren und Dividieren mit der größeren Ziffer.
  from-largest: Beginne beim Subtrahieren und Dividieren mit der größten Ziffer des Käfigs, und ziehe alle anderen ab oder teile durch sie.
  full-rank.demands: von {clue:@dat} aus gelesen hat die Reihe den Rang {value} (mit jeder Ziffer beginnen vier Reihen)
  gap.all-agree: die {n:word} Wege für {run}{that} stimmen bei {numbers} überein
  gap.choice: die {number} kann nur in {cells} stehen
  gap.dead-end: '{cell} ist eine Sackgasse'
  gap.forces: 'die {number} in {cell} würde {moves} erzwingen, und dann gilt: {fault:capital}'
  gap.from: '{steps} von {end:@dat} entfernt'
  gap.into: die {number} in {cell}
  gap.just-one: es gibt nur einen Weg für {run}{that}
  gap.left: es bleibt nur ein Platz
  gap.no-place: für die {number} bleibt kein Feld
  gap.one-number: nur eine fehlende Zahl kann {cell} erreichen
  gap.one-route: es gibt nur einen Weg für {run}
  gap.own: außer {run} kann keine Zahl {cells} erreichen
  gap.reach: über leere Felder liegt nur ein Feld {each}
  gap.room: ' mit genug Platz für {run}'
  gap.run: '{first} bis {last}'
  gap.stray: keine Zahl kann {cell} erreichen
  gap.then: 'mit der {number} in {cell} gilt: {fault:capital}'
  gap.through: ' durch {n|dieses Feld|diese Felder}'
  gap.touch: nur ein leeres Feld berührt {n||zugleich }{beside:@akk}
  gap.two-ways: die Kette kann {cell} nur über {ways:@akk} betreten und verlassen, und neben {end:@dat} fehlt nur noch die {n}
  given-numbers: übernimm zuerst {numbers}
  givens: übernimm zuerst {digits}
  givens.one: beginne mit der vorgegebenen Ziffer
  greater-than-killer.demands: der Käfig bei {first} hat {equal|dieselbe Summe wie|eine kleinere Summe als} der Käfig bei {other}
  grid.at: das Gitter bei {cell}
  grid.at@dat: dem Gitter bei {cell}
  grid.at@in: im Gitter bei {cell}
  grid.named: das Gitter {place:@place}
  grid.named@dat: dem Gitter {place:@place}
  grid.named@in: im Gitter {place}
  grids-at: ' Ihre Felder oben links sind {cells}.'
  growing.all: '{ways}, und in jedem Fall {cells|gehört|gehören} {cells} dazu'
  growing.cramped: '{who} hat nicht genug Platz für alle Felder'
  growing.cut: eine Grenze verläuft zwischen zwei Feldern des Bereichs bei {cell}
  growing.hold: nur {n:word@n} {n|Bereich|Bereiche}, mit oder ohne vorgegebene Zahl, {n|kann|können} {cell} enthalten
  growing.mixed: '{who} liegt in einem Bereich mit einer {n:or}'
  growing.needs: '{who} hat ohne {cells} zu wenig Platz und wächst daher dorthin'
  growing.none: '{ways}, und in jedem Fall trennt eine Grenze {pairs}'
  growing.on: ein Bereich nur aus {own:@dat} würde an eine andere {n} grenzen, also muss er {cells} aufnehmen, den einzigen Ausweg
  growing.one-way: '{who} kann nur in eine Richtung wachsen und erhält daher {cells}'
  growing.only: '{ways}: {cells}'
  growing.over: der Bereich bei {cell} hat {n:word} Felder, also zu viele
  growing.pair: '{a} von {b}'
  growing.shut: '{who} ist mit {n:word@dm} {n|Feld|Feldern} eingeschlossen'
  growing.start: gleiche Zahlen nebeneinander gehören zu einem Bereich; eine Grenze trennt ungleiche und umschließt jeden Bereich, sobald er voll ist
  growing.too-many: '{who} kann {cells} nicht aufnehmen, denn der Bereich hätte dann mindestens {n}'
  growing.twins: der Bereich bei {cell} grenzt an eine andere {number}
  growing.ways: es gibt nur {n:word@f} {n|Möglichkeit|Möglichkeiten}, {who:@akk} zu vollenden
  growing.would-meet: '{who} kann {cells} nicht aufnehmen, ohne an eine andere {n} zu grenzen'
  hidden: '{name}: Die Ziffern {digits} passen {where} nur in {cells}, sodass dort für keine andere Platz ist'
  hidden-skyscraper.demands: von {clue:@dat} aus steigen die Ziffern, bis sie auf die {value} fallen
  highest-of-four.called: der dicke Ring bei {first}
  highest-of-four.called@akk: den dicken Ring bei {first}
  highest-of-four.called@dat: dem dicken Ring bei {first}
  highest-of-four.demands: die größte Ziffer um {clue:@akk} ist {value}
  idea.0-beside-a-3: Eine 3 neben einer 0 nutzt ihre anderen drei Seiten, und beide Enden dieser Linie biegen nach außen ab.
  idea.0-beside-a-3.name: 0 neben einer 3
  idea.2-in-a-corner: Eine 2 in einem 2×2-Raum in einer Ecke des Gitters färbt diese Ecke.
  idea.2-in-a-corner.name: 2 in der Ecke
  idea.3-at-the-edge: Eine 3 in einem 2×3-Raum, der mit einer langen Seite am Rand liegt, färbt die Mitte dieser Seite.
  idea.3-at-the-edge.name: 3 am Rand
  idea.a-distant-galaxy: Ein Feld, das keine nahe Galaxie aufnehmen kann, gehört zu einer ferneren.
  idea.a-distant-galaxy.name: Ferne Galaxie
  idea.a-region-that-cannot-stop: Ein Bereich ohne Zahl muss weiterwachsen, wenn er in seiner jetzigen Größe an einen gleich großen grenzen würde.
  idea.a-region-that-cannot-stop.name: Bereich, der wachsen muss
  idea.adjacent-3s: Zwei Dreien nebeneinander haben eine Linie zwischen sich und je eine auf der abgewandten Seite, und die mittlere läuft nicht geradeaus weiter. Die einzige Ausnahme ist ein Rundweg nur um diese beiden Felder.
  idea.adjacent-3s.name: Benachbarte Dreien
  idea.adjacent-black-pearls: Schwarze Perlen nebeneinander strecken ihre Arme voneinander weg.
  idea.adjacent-black-pearls.name: Benachbarte schwarze Perlen
  idea.arm-lengths: Liste die Armpaare auf, die ein Kreis noch haben kann. Was allen gemeinsam ist, steht fest.
  idea.arm-lengths.name: Armlängen
  idea.black-facing-two-whites: Eine schwarze Perle streckt keinen Arm zu zwei weißen Perlen, die nach einem Feld in gerader Linie folgen.
  idea.black-facing-two-whites.name: Schwarz vor zwei Weißen
  idea.black-with-diagonal-whites: Eine schwarze Perle mit weißen Perlen an beiden Ecken einer Seite streckt ihren Arm in die Gegenrichtung.
  idea.black-with-diagonal-whites.name: Schwarz mit schrägen Weißen
  idea.blocked-arm: Ein Arm endet, wo eine andere Linie von der Seite kommt, und kann nicht enden, wo er nicht abbiegen kann.
  idea.blocked-arm.name: Versperrter Arm
  idea.blocked-leg: Eine schwarze Perle streckt keinen Arm in ein Feld, in das schon eine Linie von der Seite führt.
  idea.blocked-leg.name: Versperrter Perlenarm
  idea.bottleneck: Führen alle Wege zwischen einem Paar über eine Stelle, so läuft seine Linie dort hindurch.
  idea.bottleneck.name: Engpass
  idea.cage-and-line: Setzt jede Belegung eines Käfigs eine Ziffer in dieselbe Zeile oder Spalte, so steht sie nirgends sonst in dieser Reihe.
  idea.cage-and-line.name: Käfig und Reihe
  idea.cage-combinations: Liste die Kombinationen verschiedener Ziffern auf, die eine Summe ergeben. Sehr kleine und sehr große Summen haben wenige, und eine Ziffer, die in keiner vorkommt, scheidet aus.
  idea.cage-combinations.name: Käfigkombinationen
  idea.cape: Ein Kreis hat genau ein ungefärbtes Nachbarfeld; prüfe also, in welche Richtungen seine Strecke noch passt.
  idea.cape.name: Kap
  idea.case-analysis: Wenn nichts Einfacheres hilft, gehe alle Möglichkeiten durch, einige Hinweise zugleich zu erfüllen.
  idea.case-analysis.name: Fallunterscheidung
  idea.cell-between-repeats: Ein Feld zwischen zwei gleichen Zahlen ist ungefärbt, da eine von ihnen gefärbt ist.
  idea.cell-between-repeats.name: Feld zwischen Gleichen
  idea.cell-to-visit: Jedes Feld bekommt eine Zahl. Kann nur eine Lücke der Kette ein Feld erreichen, so führt ihr Weg hindurch.
  idea.cell-to-visit.name: Pflichtfeld
  idea.chequerboard: Kein 2×2-Quadrat ist wie ein Schachbrett gefärbt, denn wer zwei seiner Ecken verbindet, schneidet eine der anderen ab.
  idea.chequerboard.name: Schachbrett
  idea.claiming: Muss eine Reihe eine Ziffer enthalten und liegen alle ihre Plätze dafür in einem Block oder Käfig, so kann der Rest des Blocks oder Käfigs sie nicht enthalten.
  idea.claiming.name: Beanspruchung
  idea.clashing-combinations: Ein Käfig oder eine Linie nimmt dem Rest der Zeile, der Spalte oder des Blocks Ziffern weg. Schließe eine Kombination aus, die dort für ein anderes Feld oder einen anderen Hinweis nichts übrig ließe.
  idea.clashing-combinations.name: Unverträgliche Kombinationen
  idea.close-counting: Bestimme, wie viel jeder Bereich zu einigen Zeilen oder Spalten mindestens und höchstens beiträgt, und vergleiche die Summe mit deren Bedarf.
  idea.close-counting.name: Genaues Abzählen
  idea.combination: Probiere einen Wert im Kopf. Verletzt er sofort eine Regel, ist er falsch.
  idea.combination.name: Kombinieren
  idea.combinations: Liste die Kombinationen auf, die eine Summe ergeben. Eine Ziffer, die in keiner vorkommt, scheidet für ihre Felder aus.
  idea.combinations-that-fit: Streiche jede Kombination, die nicht zu den Kandidaten einer Reihe passt, und dann die Ziffern, die in keiner mehr vorkommen.
  idea.combinations-that-fit.name: Passende Kombinationen
  idea.combinations.name: Kombinationen
  idea.common-cell: Haben alle Wege zwischen zwei Zahlen dieselbe Zahl im selben Feld, trage sie ein.
  idea.common-cell.name: Übereinstimmendes Feld
  idea.completed-line: Hat eine Reihe alle ihre gefärbten Felder, ist der Rest ungefärbt; braucht sie jedes offene Feld, werden alle gefärbt.
  idea.completed-line.name: Fertige Reihe
  idea.completing-a-sum: Hat eine Summe nur noch ein leeres Feld, legen die anderen Ziffern es fest.
  idea.completing-a-sum.name: Summe ergänzen
  idea.confined-0: Muss die 0 eines Blocks in einer bestimmten Reihe stehen, so fehlen den beiden verschiedene Ziffern. Eine Ziffer, die in einem von beiden nur in der Überschneidung stehen kann, fehlt also nie im anderen.
  idea.confined-0.name: Eingegrenzte 0
  idea.confined-run: Markierte Felder lassen einer Gruppe weniger Spielraum. Die Felder, die sie in jeder Lage bedeckt, sind gefärbt.
  idea.confined-run.name: Eingegrenzte Gruppe
  idea.connectivity: Wo alles zusammenhängen muss, erhalte die letzte Verbindung zwischen zwei Teilen und schließe nie einen Teil ein.
  idea.connectivity.name: Zusammenhang
  idea.corner-of-a-domino: Hat ein gefärbtes Feld zwei Partner zur Wahl, so ist ein Feld neben beiden ungefärbt.
  idea.corner-of-a-domino.name: Ecke eines Dominos
  idea.corner-of-an-island: Braucht eine Insel noch ein Feld und hat zwei zur Wahl, so ist ein Feld neben beiden Meer.
  idea.corner-of-an-island.name: Ecke einer Insel
  idea.corner-to-corner: 'Zähle die Linien an einer Ecke einer Zahl: mindestens eine, höchstens eine oder genau eine. Das beschränkt ihre gegenüberliegende Ecke und die Ecke des Feldes jenseits des Punkts.'
  idea.corner-to-corner.name: Von Ecke zu Ecke
  idea.counting: Zähle, was eine Reihe oder ein Bereich noch braucht, und vergleiche es mit dem, was der Rest beitragen kann oder muss.
  idea.counting-empty-cells: Eine Reihe hat eine feste Anzahl leerer Felder. Hat sie alle, stehen im Rest Buchstaben; und können nur so viele leer sein, so sind sie es.
  idea.counting-empty-cells.name: Leere Felder zählen
  idea.counting-steps: Eine fehlende Zahl ist von einer eingetragenen höchstens so viele Schritte entfernt, wie ihre Differenz beträgt.
  idea.counting-steps.name: Schritte zählen
  idea.counting.name: Abzählen
  idea.crossing-runs: Wo sich zwei Reihen kreuzen, steht eine Ziffer, die zu beiden Summen passt.
  idea.crossing-runs.name: Kreuzende Reihen
  idea.cut-off: Keine Linie darf die beiden Enden eines Paars voneinander trennen.
  idea.cut-off.name: Abgeschnitten
  idea.dead-end: Eine Linie muss weitergehen können. Sieh nach, wo nur ein oder zwei Wege bleiben und was sie erzwingen.
  idea.dead-end.name: Sackgasse
  idea.diagonal-3s: Zwei Dreien, die sich an einer Ecke berühren, nutzen je die beiden Seiten, die von der anderen abgewandt sind, auch mit einer Diagonale aus Zweien dazwischen.
  idea.diagonal-3s.name: Diagonale Dreien
  idea.diagonal-of-a-2: Ein Feld, das eine 2 an einer Ecke berührt, ist ungefärbt, sonst sähe die 2 beide Felder dazwischen.
  idea.diagonal-of-a-2.name: Schräg neben einer 2
  idea.different-numbers: Zeichne nie einen Schritt, der die Linien zweier verschiedener Zahlen verbinden würde.
  idea.different-numbers.name: Verschiedene Zahlen
  idea.digit-locked-in-a-clue: Liegen alle Plätze für eine Ziffer in einer Zeile, einer Spalte oder einem Block in einem Käfig, auf einer Linie oder an einem Punkt, behalte nur die Belegungen, die sie dort verwenden.
  idea.digit-locked-in-a-clue.name: Im Hinweis gefangene Ziffer
  idea.digit-that-a-clue-must-hold: Enthält jede Kombination, die in einen Käfig oder auf eine Linie passt, eine bestimmte Ziffer, und kann nur eines der Felder sie aufnehmen, so steht sie dort.
  idea.digit-that-a-clue-must-hold.name: Pflichtziffer eines Hinweises
  idea.domino: Ein gefärbtes Feld mit nur noch einem möglichen Partner bildet mit ihm ein Paar, und ein Feld ohne Partner ist ungefärbt.
  idea.domino.name: Domino
  idea.double-clue: Ist eine Zahl zugleich Zimmernummer und Hochhaus-Hinweis, probiere jede erste Ziffer. Sie legt den Platz der Zahl selbst fest, und der Rest muss dann die richtige Anzahl Häuser zeigen.
  idea.double-clue.name: Doppelter Hinweis
  idea.duplicate-lines: Eine fast volle Reihe darf nicht zur Kopie einer anderen werden.
  idea.duplicate-lines.name: Doppelte Reihen
  idea.edge: Ein gefärbtes Feld nahe am Ende einer Reihe gehört zur Gruppe an diesem Ende und legt fest, wie weit sie reicht.
  idea.edge.name: Rand
  idea.empty-room: Eine Reihe beginnt genau dann mit 0, wenn ihr die Ziffer ihrer Zimmernummer fehlt; das eine entscheidet also das andere.
  idea.empty-room.name: Leeres Zimmer
  idea.equal-numbers-kept-apart: Ein Bereich kann kein Feld aufnehmen, das ihn zu groß machen oder neben einen gleich großen bringen würde.
  idea.equal-numbers-kept-apart.name: Gleiche Zahlen trennen
  idea.equal-pair: Von zwei gleichen Zahlen nebeneinander bleibt eine ungefärbt, also wird diese Zahl überall sonst in ihrer Reihe gefärbt.
  idea.equal-pair.name: Gleiches Paar
  idea.every-shape-of-a-region: Probiere jede Möglichkeit, einen Bereich zu vollenden. Zeichne, worin alle übereinstimmen.
  idea.every-shape-of-a-region.name: Alle Formen eines Bereichs
  idea.extended-pointing: Probiere eine Ziffer an jedem ihrer wenigen Plätze in einer Zeile, einer Spalte oder einem Block. Was alle ausschließen, durch einen Schachzug oder eine andere Regel, scheidet aus.
  idea.extended-pointing.name: Erweiterter Verweis
  idea.factors-of-a-cage: Liste die Kombinationen verschiedener Ziffern auf, deren Produkt die Zahl eines Käfigs ist. Eine Ziffer, die in keiner vorkommt, scheidet aus.
  idea.factors-of-a-cage.name: Faktoren eines Käfigs
  idea.few-ways: Liste die Möglichkeiten auf, einen Hinweis zu erfüllen, und streiche jede, die eine Regel verletzt, etwa weil sie Felder abschneidet. Worin die übrigen übereinstimmen, steht fest, auch in den Feldern daneben.
  idea.few-ways.name: Wenige Möglichkeiten
  idea.filling-a-pocket: Probiere jede Möglichkeit, eine kleine Nische leerer Felder zu füllen, auch mit neuen Bereichen. Zeichne, worin alle übereinstimmen.
  idea.filling-a-pocket.name: Nische füllen
  idea.finished-run: Ein Stück, das so lang ist, wie seine Gruppe sein kann, hat an jedem Ende ein ungefärbtes Feld.
  idea.finished-run.name: Fertige Gruppe
  idea.finishing-a-ship: Prüfe, welche der fehlenden Schiffe ein Schiffsfeld bedecken können. Markiere, worin alle übereinstimmen.
  idea.finishing-a-ship.name: Schiff vollenden
  idea.first-digit: Neben einer Zahl über 1, die zugleich Zimmernummer und Hochhaus-Hinweis ist, ist die erste Ziffer weder 1 noch die Zahl selbst noch so groß, dass zu wenige Häuser zu sehen sind.
  idea.first-digit.name: Erste Ziffer
  idea.first-letter: Im ersten Feld, das den Buchstaben eines Hinweises enthalten kann, und davor steht kein anderer Buchstabe.
  idea.first-letter.name: Erster Buchstabe
  idea.fitting: Probiere jedes Tetromino, das in einen Raum passt. Färbe die Felder, die alle bedecken, und lass die frei, die keines bedeckt.
  idea.fitting-a-line: Probiere jede Möglichkeit, eine Reihe mit den fehlenden Ziffern ohne drei gleiche in Folge zu füllen. Trage ein, worin alle übereinstimmen.
  idea.fitting-a-line.name: Reihe einpassen
  idea.fitting-blocks: Probiere jeden Block mit zwei Hälften gleicher Form, der ein Feld enthalten könnte. Zeichne, worin alle übereinstimmen.
  idea.fitting-blocks.name: Blöcke einpassen
  idea.fitting.name: Einpassen
  idea.fours: Vier Felder in Folge enthalten immer beide Farben. Wenige solche Strecken können alles aufbrauchen, was ein Raum von einer Farbe hat.
  idea.fours.name: Vierer
  idea.full-room: Eine 2 in einem 1×3-Raum oder eine 5 in einem 3×3-Raum passt nur als Schachbrettmuster von den Ecken des Raums aus. Das gilt für jeden Raum mit ungeraden Seitenlängen, der mehr als zur Hälfte gefärbt ist.
  idea.full-room.name: Voller Raum
  idea.gap-too-small: Eine Lücke, die kürzer ist als jede Gruppe, die dort liegen könnte, bleibt ungefärbt.
  idea.gap-too-small.name: Zu kleine Lücke
  idea.growing-a-region: In Feldern, die sicher zu einem Bereich gehören, wiederholt sich keine Ziffer, und der Bereich muss wachsen, bis er seine volle Größe hat.
  idea.growing-a-region.name: Wachsender Bereich
  idea.half-domino: Muss ein gefärbtes Feld seinen Partner im eigenen Raum finden, so verbraucht dieser eines der gefärbten Felder des Raums.
  idea.half-domino.name: Halbes Domino
  idea.hidden-buildings: Ein Haus hinter einem höheren ist nie zu sehen, also muss der Hinweis seine Anzahl mit den anderen Höhen erreichen.
  idea.hidden-buildings.name: Verdeckte Häuser
  idea.hidden-pair: Passen zwei Ziffern, die eine Zeile, eine Spalte oder ein Block enthalten muss, dort nur in zwei Felder, so steht in diesen keine andere Ziffer.
  idea.hidden-pair.name: Verstecktes Paar
  idea.hidden-quad: Passen vier Ziffern, die eine Zeile, eine Spalte oder ein Block enthalten muss, dort nur in vier Felder, so steht in diesen keine andere Ziffer.
  idea.hidden-quad.name: Versteckter Vierer
  idea.hidden-single: Muss eine Zeile, eine Spalte oder ein Block eine Ziffer enthalten und hat nur einen Platz dafür, so steht sie dort.
  idea.hidden-single.name: Versteckter Einer
  idea.hidden-triple: Passen drei Ziffern, die eine Zeile, eine Spalte oder ein Block enthalten muss, dort nur in drei Felder, so steht in diesen keine andere Ziffer.
  idea.hidden-triple.name: Versteckter Dreier
  idea.high-and-low-sides: Auf einer deutschen Flüsterlinie wechseln sich große und kleine Ziffern ab. Weiß man von einem Feld, ob es groß oder klein ist, so weiß man es von allen.
  idea.high-and-low-sides.name: Groß und klein im Wechsel
  idea.higher-and-lower-neighbours: Ein Feld, das größer sein muss als ein anderes, liegt über dessen kleinstem Kandidaten und hält es unter seinem eigenen größten.
  idea.higher-and-lower-neighbours.name: Größere und kleinere Nachbarn
  idea.index-and-place: Die Kandidaten eines Zeigers entsprechen den Plätzen, die der Ziffer bleiben, auf die er zeigt. Scheidet das eine aus, dann auch das andere.
  idea.index-and-place.name: Zeiger und Platz
  idea.inequality: Das Feld an der Spitze eines Zeichens bleibt unter der größten Ziffer, die das andere enthalten kann, und das andere über der kleinsten, die das erste enthalten kann.
  idea.inequality.name: Ungleichung
  idea.inside-and-outside: Wer eine Linie kreuzt, gelangt vom Inneren des Rundwegs nach außen oder umgekehrt. Zwischen zwei benachbarten Stellen liegt also genau dann eine Linie, wenn sie auf verschiedenen Seiten liegen.
  idea.inside-and-outside.name: Innen und außen
  idea.island: Eine Insel hält Abstand zu den anderen, wächst durch jedes Feld, ohne das sie zu wenig Platz hat, und hört auf, sobald sie ihre Größe erreicht.
  idea.island.name: Insel
  idea.isolation: Keine Brücke darf eine Gruppe von Inseln abschließen, solange andere noch nicht dazugehören.
  idea.isolation.name: Isolation
  idea.jellyfish: Müssen vier Zeilen eine Ziffer enthalten und liegen ihre Plätze dort alle in vier Spalten, so kann der Rest dieser Spalten sie nicht enthalten. Dasselbe gilt mit vertauschten Zeilen und Spalten.
  idea.jellyfish.name: Jellyfish
  idea.joining-a-cell-to-its-dot: Eine Galaxie hängt zusammen, also erhält sie jedes Feld, ohne das ein Teil von ihr den Punkt nicht erreicht.
  idea.joining-a-cell-to-its-dot.name: Anschluss an den Punkt
  idea.just-enough-room: Ist die Zahl einer Insel alles, was ihre Nachbarn aufnehmen können, zeichne alle diese Brücken.
  idea.just-enough-room.name: Gerade genug Platz
  idea.lacking-digit: 'Notiere die eine Ziffer, die jeder Zeile, jeder Spalte und jedem Block fehlt: Alle anderen müssen dort vorkommen. Jede Ziffer fehlt in genau einer Zeile, einer Spalte und einem Block.'
  idea.lacking-digit.name: Fehlende Ziffer
  idea.last-cell: Bleibt einer Anzahl oder Summe nur ein Feld, so gleicht es den Unterschied aus.
  idea.last-cell.name: Letztes Feld
  idea.last-cells: Hat eine Zeile, eine Spalte oder ein Bereich gerade noch genug Felder, werden alle gebraucht.
  idea.last-cells.name: Letzte Felder
  idea.last-of-a-digit: Fehlt einer Reihe eine Ziffer nur noch einmal, prüfe, wo sie stehen muss, damit die andere nicht dreimal in Folge steht.
  idea.last-of-a-digit.name: Die Letzte ihrer Art
  idea.last-place: Wird etwas gebraucht und bleibt nur ein Platz dafür, so kommt es dorthin.
  idea.last-place.name: Letzter Platz
  idea.last-run: Ist nur noch eine Gruppe offen, gehören alle übrigen gefärbten Felder zu ihr.
  idea.last-run.name: Letzte Gruppe
  idea.least-and-greatest-sums: Addiere die kleinsten Ziffern, die die Felder einer Summe enthalten können, und ebenso die größten; beachte, welche Felder verschieden sein müssen. Eine Ziffer, mit der es zu viel oder zu wenig würde, scheidet aus.
  idea.least-and-greatest-sums.name: Kleinste und größte Summe
  idea.leaving-room: Streiche jeden Weg, nach dem sich eine andere Lücke der Kette nicht mehr füllen lässt.
  idea.leaving-room.name: Platz lassen
  idea.less-room: Wo nur eine Brücke möglich ist, etwa zu einer Insel, der nur noch eine fehlt, ist weniger Platz, als die Zahlen vermuten lassen. Zähle neu, was die Nachbarn einer Insel aufnehmen können.
  idea.less-room.name: Weniger Platz
  idea.line-into-a-1: Eine Linie, die an einer Seite einer 1 weiterlaufen muss, verbraucht sie, und die beiden abgewandten Seiten bleiben leer. Das gilt für jede Zahl, die nur noch eine Linie braucht.
  idea.line-into-a-1.name: Linie an einer 1
  idea.line-into-a-3: Eine Linie, die eine Ecke einer 3 erreicht, läuft an ihr entlang, und die beiden abgewandten Seiten sind Linien. Das gilt für jede Zahl, die nur noch auf eine Seite verzichten kann.
  idea.line-into-a-3.name: Linie an einer 3
  idea.line-of-numbers: Was zwei benachbarte Zahlen erzwingen, wird über eine Reihe von Zweien zwischen ihnen weitergereicht.
  idea.line-of-numbers.name: Zahlenreihe
  idea.line-of-sight: Probiere eine Höhe in einem Feld und zähle, wie viele Häuser der Hinweis dann höchstens und mindestens sähe. Ist seine Zahl nicht erreichbar, streiche diese Höhe.
  idea.line-of-sight.name: Sichtlinie
  idea.line-out-of-a-corner: Nutzt eine Zahl genau eine der beiden Seiten an einer Ecke, so führt eine Linie von dieser Ecke weg.
  idea.line-out-of-a-corner.name: Linie aus einer Ecke
  idea.loop-avoidance: Würde die eine Diagonale eines Feldes einen Ring schließen, zeichne die andere.
  idea.loop-avoidance.name: Ringe vermeiden
  idea.matching-cells: 'Felder, die dieselbe Ziffer enthalten müssen, haben dieselben Kandidaten: Was in einem ausscheidet, scheidet auch im anderen aus.'
  idea.matching-cells.name: Gleiche Felder
  idea.meeting-at-a-0: Einheiten, die sich in einer 0 treffen, fehlen verschiedene Ziffern. Was einer fehlt, müssen die anderen also enthalten; und zwei, denen dieselbe Ziffer fehlt, haben keine 0, wo sie sich treffen.
  idea.meeting-at-a-0.name: Treffen in einer 0
  idea.missing-tallest: Wo nur ein Haus zu sehen ist, steht das höchste der Reihe vorn. Das ist die größte Ziffer oder, wenn sie der Reihe fehlt, die zweitgrößte.
  idea.missing-tallest.name: Fehlendes höchstes Haus
  idea.naked-pair: Haben zwei Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur zwei Kandidaten, so stehen diese dort in keinem anderen Feld.
  idea.naked-pair.name: Nacktes Paar
  idea.naked-quad: Haben vier Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur vier Kandidaten, so stehen diese dort in keinem anderen Feld.
  idea.naked-quad.name: Nackter Vierer
  idea.naked-single: Sind in einem Feld alle Ziffern bis auf eine ausgeschlossen, so steht diese dort.
  idea.naked-single.name: Nackter Einer
  idea.naked-triple: Haben drei Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur drei Kandidaten, so stehen diese dort in keinem anderen Feld.
  idea.naked-triple.name: Nackter Dreier
  idea.needed-digit: Eine Ziffer, die in jeder übrigen Kombination einer Reihe vorkommt und nur in eines ihrer Felder passt, steht dort.
  idea.needed-digit.name: Nötige Ziffer
  idea.neighbouring-numbers: Benachbarte Zahlen haben gemeinsame Felder. Was die eine dort nimmt, beschränkt, was der anderen bleibt.
  idea.neighbouring-numbers.name: Benachbarte Zahlen
  idea.nested-bends: Enthält das Feld innen an einem Knick keine Zahl, so biegt es ebenso ab, sonst gäbe es eine zweite Lösung.
  idea.nested-bends.name: Geschachtelte Knicke
  idea.no-2×2: Streiche jede Lage eines Tetrominos, die ein gefärbtes 2×2-Quadrat vollenden würde.
  idea.no-2×2.name: Kein 2×2
  idea.no-detour: 'Liegen zwei Teile der Linie eines Paars nebeneinander, verbinde sie: Ein Umweg wäre eine zweite Lösung.'
  idea.no-detour.name: Kein Umweg
  idea.no-free-partner: Ein Feld ist ungefärbt, wenn jeder seiner möglichen Partner schon neben einem gefärbten Feld liegt.
  idea.no-free-partner.name: Kein freier Partner
  idea.no-middle-digit: Eine Ziffer, die zu nah an der Mitte liegt, um einen Partner zu haben, steht auf keiner Flüsterlinie. Bei den Ziffern 1 bis 9 enthält eine deutsche Flüsterlinie nie eine 5.
  idea.no-middle-digit.name: Keine mittlere Ziffer
  idea.no-room-for-a-domino: Ein Raum, der noch ein gefärbtes Feld braucht, kann nicht beide Hälften eines neuen Dominos aufnehmen.
  idea.no-room-for-a-domino.name: Kein Platz für ein Domino
  idea.no-room-to-turn: Der Rundweg kann eine weiße Perle nicht in einer Richtung durchlaufen, in der er durch beide Nachbarfelder geradeaus weiterlaufen müsste.
  idea.no-room-to-turn.name: Kein Platz zum Abbiegen
  idea.no-ship-fits: Ein Feld, auf das keines der fehlenden Schiffe passt, ist Wasser.
  idea.no-ship-fits.name: Kein Schiff passt
  idea.no-u-turn: 'Eine Linie läuft nie um drei Seiten eines Quadrats aus vier Feldern: Die Abkürzung wäre eine zweite Lösung.'
  idea.no-u-turn.name: Keine Kehre
  idea.number-in-a-corner: 'Kann nichts anderes eine Ecke eines Feldes erreichen, so nutzt der Rundweg dort beide Seiten oder keine: beide bei einer 3, keine bei einer 1.'
  idea.number-in-a-corner.name: Zahl in der Ecke
  idea.numbered-room: Die erste Ziffer zeigt auf das Feld der Zahl. Streiche eine erste Ziffer, die dorthin zeigt, wo die Zahl nicht stehen kann, und streiche die Zahl aus jedem Feld, auf das keine zeigen kann.
  idea.numbered-room.name: Zimmernummer
  idea.offset-pairs: 'Ein Feld ist ungefärbt, wenn die Doppel zweier seiner Nachbarn aneinandergrenzen: Färbte man es, wären beide Doppel gefärbt.'
  idea.offset-pairs.name: Versetzte Paare
  idea.one-more-to-see: Das erste Haus ist immer zu sehen. Erlaubt der Hinweis kein weiteres vor den sicher sichtbaren, muss das erste höher sein als alle dazwischen.
  idea.one-more-to-see.name: Nur noch eines sichtbar
  idea.one-of-two-is-shaded: Braucht eine Zahl eines von zwei benachbarten Feldern gefärbt, kann der Rundweg diese beiden nicht verbinden.
  idea.one-of-two-is-shaded.name: Eines von zweien ist gefärbt
  idea.one-to-spare: Hat eine Insel Platz für genau eine Brücke mehr, als ihre Zahl angibt, so hat sie überall mindestens eine, wo Platz für zwei ist.
  idea.one-to-spare.name: Nur eine entbehrlich
  idea.one-way-out: Ein Bereich, der zu klein ist und nur in ein Feld wachsen kann, erhält dieses Feld.
  idea.one-way-out.name: Einziger Ausweg
  idea.only-light: Lässt sich ein Feld nur noch von einer Stelle aus beleuchten, kommt dorthin eine Lampe.
  idea.only-light.name: Einziges Licht
  idea.only-neighbour: Eine fehlende Zahl berührt die Zahlen vor und nach ihr. Tut das nur ein leeres Feld, so steht sie dort.
  idea.only-neighbour.name: Einziger Nachbar
  idea.only-number: Kann nur eine fehlende Zahl ein Feld erreichen, so steht sie dort.
  idea.only-number.name: Einzige Zahl
  idea.only-one-dot-fits: Ein Feld kann nur zu einer Galaxie gehören, wenn auch das Feld gegenüber ihrem Punkt dafür frei ist. Oft besteht nur ein Punkt diese Probe.
  idea.only-one-dot-fits.name: Nur ein Punkt passt
  idea.only-one-galaxy-reaches: Kann nur eine Galaxie bis zu einem Feld wachsen, erhält sie dieses Feld und das gegenüber.
  idea.only-one-galaxy-reaches.name: Nur eine Galaxie reicht hin
  idea.only-one-neighbour: Ein Feld mit nur noch einem freien Nachbarn bildet mit ihm einen Dominostein.
  idea.only-one-neighbour.name: Nur ein Nachbar
  idea.only-one-number-reaches: Jedes Feld liegt in einem Rechteck. Kann nur eine Zahl ein Feld erreichen, so bedeckt ihr Rechteck es.
  idea.only-one-number-reaches.name: Nur eine Zahl reicht hin
  idea.only-one-place: Jeder Dominostein wird verwendet; passt einer nur an einen Platz, so liegt er dort.
  idea.only-one-place.name: Nur ein Platz
  idea.only-route: Verbindet nur ein Weg der richtigen Länge zwei Zahlen, trage die Zahlen dazwischen auf ihm ein.
  idea.only-route.name: Einziger Weg
  idea.out-of-reach: Ein Feld, bis zu dem kein Hinweis reicht, gehört zu keiner Gruppe oder Insel.
  idea.out-of-reach.name: Außer Reichweite
  idea.overlap: Schiebe eine Gruppe so weit wie möglich in beide Richtungen. Die Felder, die sie beide Male bedeckt, sind gefärbt.
  idea.overlap.name: Überlappung
  idea.packing: Zähle die Möglichkeiten auf, einen Hinweis auf dem vorhandenen Platz zu erfüllen, und behalte, was ihnen gemeinsam ist.
  idea.packing.name: Packen
  idea.pair: Zwei gleiche Ziffern nebeneinander haben an beiden Enden die andere Ziffer.
  idea.pair.name: Paar
  idea.pairing: Ein Zelt mit nur einem freien Baum gehört zu diesem Baum, ebenso das einzige freie Zelt eines Baums. Beide sind dann vergeben.
  idea.pairing.name: Zuordnung
  idea.pairs-on-a-dot: Liste die Ziffernpaare auf, die ein Punkt, ein X oder ein V erlaubt. Ein Kandidat ohne Partner auf der anderen Seite scheidet aus.
  idea.pairs-on-a-dot.name: Paare an einem Punkt
  idea.parity: Der Rundweg verlässt ein Gebiet so oft, wie er es betritt, also treten die losen Enden darin paarweise auf.
  idea.parity.name: Parität
  idea.partners-on-a-line: Ein Kandidat auf einer Linie braucht im nächsten Feld einen Partner, den die Regel der Linie erlaubt. Bleibt keiner, scheidet er aus.
  idea.partners-on-a-line.name: Partner auf einer Linie
  idea.pearl-at-the-edge: Durch eine weiße Perle am Rand läuft der Rundweg am Rand entlang. Eine schwarze Perle am Rand oder ein Feld davon entfernt streckt einen Arm vom Rand weg.
  idea.pearl-at-the-edge.name: Perle am Rand
  idea.placing: Liste die Möglichkeiten auf, eine Zeile, eine Spalte oder einen Bereich zu vollenden. Ein Feld, das alle nutzen, ist belegt, und eines, das alle ausschließen, ist leer.
  idea.placing.name: Platzieren
  idea.pointing: Muss ein Block eine Ziffer enthalten und liegen alle seine Plätze dafür in einer Zeile oder Spalte, so kann der Rest dieser Reihe sie nicht enthalten.
  idea.pointing-from-a-clue: Verwendet jede Art, einen Hinweis zu erfüllen, eine bestimmte Ziffer, so steht sie in keinem Feld, das alle ihre Plätze dort sieht.
  idea.pointing-from-a-clue.name: Verweis aus einem Hinweis
  idea.pointing.name: Verweis
  idea.reach-of-a-clue: Vor dem Buchstaben eines Hinweises liegen nur leere Felder, und davon hat eine Reihe wenige, also steht er nah am Rand.
  idea.reach-of-a-clue.name: Reichweite eines Hinweises
  idea.reaching-out: Jedes Tetromino muss ein anderes berühren; streiche also jede Lage, in der das nicht geht.
  idea.reaching-out.name: Anschluss suchen
  idea.renban-range: Eine Renban-Linie aus drei Feldern weicht von jeder ihrer Ziffern um höchstens 2 ab, eine aus vier um höchstens 3 und so weiter. Über eine Ziffer, für die sie keinen Platz hat, reicht sie nicht hinweg.
  idea.renban-range.name: Renban-Spanne
  idea.repeat-in-a-corner: Die beiden Nachbarn eines Eckfeldes sind nie beide gefärbt, denn sie würden es abschneiden. Beachte das, wenn du gleiche Zahlen in einer Ecke färbst.
  idea.repeat-in-a-corner.name: Doppel in der Ecke
  idea.room-before-the-highest: Überlege, wie viele Felder die Summe belegen kann und mit welchen Ziffern. Die größte Ziffer folgt direkt danach.
  idea.room-before-the-highest.name: Platz vor der Größten
  idea.room-between-the-circles: Ein Kreis einer Zwischenlinie liegt unter allen ihren Ziffern, der andere über allen. Ihr Abstand muss für die verschiedenen Ziffern reichen, die die Linie braucht.
  idea.room-between-the-circles.name: Platz zwischen den Kreisen
  idea.room-for-a-rectangle: Probiere jedes Rechteck, für das eine Zahl Platz hat. Die Felder, die alle bedecken, gehören ihr.
  idea.room-for-a-rectangle.name: Platz für ein Rechteck
  idea.room-for-listed-digits: Haben einige Ziffern eines Quadrupels genau so viele Felder, wie sie brauchen, steht dort nichts anderes.
  idea.room-for-listed-digits.name: Platz für genannte Ziffern
  idea.room-for-the-longest-ship: Ein langes Schiff passt an wenige Plätze. Gibt es genau so viele Plätze wie Schiffe, liegen sie dort.
  idea.room-for-the-longest-ship.name: Platz für das längste Schiff
  idea.room-to-climb: Ein hohes Haus kann nicht nah an einem großen Hinweis stehen, da dahinter zu wenige höhere zu sehen wären.
  idea.room-to-climb.name: Platz zum Steigen
  idea.room-to-grow: Ein Bereich erhält jedes Feld, ohne das er zu wenig Platz hat.
  idea.room-to-grow.name: Platz zum Wachsen
  idea.round-the-polygon: Eine geschlossene Linie muss zu ihrer ersten Ziffer zurückkehren. Folge den Partnern jeder Ziffer ringsum und behalte nur die Ziffern, mit denen die Runde aufgeht.
  idea.round-the-polygon.name: Rund um das Vieleck
  idea.round-the-rim: Jede Farbe hat höchstens ein Stück des Rands, sonst würde eine von ihnen geteilt.
  idea.round-the-rim.name: Am Rand entlang
  idea.routes-through-a-room: Der Rundweg führt einmal durch einen Raum; liste also seine Wege von Tür zu Tür auf. Was allen gemeinsam ist, steht fest.
  idea.routes-through-a-room.name: Wege durch einen Raum
  idea.rule-of-45: Jede Zeile, jede Spalte und jeder Block hat dieselbe Summe, bei den Ziffern 1 bis 9 also 45. Der Vergleich mit den Käfigen dort ergibt die Summe der Felder, die übrig bleiben (Innies) oder überstehen (Outies).
  idea.rule-of-45-over-several-units: Addiere zwei oder mehr benachbarte Zeilen, Spalten oder Blöcke und vergleiche das mit ihren Käfigen. Käfige, die von einem ins andere reichen, stören dann nicht mehr.
  idea.rule-of-45-over-several-units.name: 45er-Regel über mehrere Einheiten
  idea.rule-of-45.name: 45er-Regel
  idea.run-of-signs: Wo Zeichen aneinander anschließen, steigen die Ziffern entlang der ganzen Kette. Jedes Feld muss für jedes kleinere und jedes größere eine Ziffer übrig lassen.
  idea.run-of-signs.name: Zeichenkette
  idea.same-domino-either-way: Bildet ein Feld mit jedem übrigen Nachbarn denselben Dominostein, so liegt dieser nirgends sonst.
  idea.same-domino-either-way.name: So oder so derselbe Stein
  idea.same-shape: Steht die Form eines Raums fest, streiche nebenan jede Lage derselben Form, die sie berühren würde.
  idea.same-shape.name: Gleiche Form
  idea.sandwich: Ein Feld zwischen zwei gleichen Ziffern enthält die andere Ziffer.
  idea.sandwich-crusts: Überlege, wie viele Felder eine Sandwich-Summe belegen kann. So weit stehen die kleinste und die größte Ziffer auseinander; eine große Summe hält sie also aus der Mitte fern.
  idea.sandwich-crusts.name: Sandwich-Scheiben
  idea.sandwich-filling: Liste für jede mögliche Lage eines Sandwichs die Kombinationen auf, die seine Summe ergeben. Die anderen Ziffern müssen außerhalb Platz finden.
  idea.sandwich-filling.name: Sandwich-Belag
  idea.sandwich.name: Sandwich
  idea.shared-cell: Bedeckt jeder übrige Platz eines Dominosteins dasselbe Feld, kann kein anderer Stein es nutzen.
  idea.shared-cell.name: Gemeinsames Feld
  idea.short-look-ahead: Probiere eine Ziffer auf oder neben einem Hinweis und prüfe sie an diesem Hinweis und den wenigen Zeilen, Spalten oder Blöcken ringsum. Lassen sie sich nicht alle füllen, ist sie falsch.
  idea.short-look-ahead.name: Kurzer Vorausblick
  idea.single-clue.name: Eine Regel nach der anderen
  idea.single-loop: Verbinde nie die beiden Enden einer Linie, solange eine andere Linie oder ein Hinweis ausgelassen würde.
  idea.single-loop.name: Ein einziger Rundweg
  idea.sizes-differ: Steht die Größe einer Insel fest, streiche diese Größe in den Nachbarräumen.
  idea.sizes-differ.name: Verschiedene Größen
  idea.small-room: Ein Feld ist ungefärbt, wenn es bei jeder Färbung des Raums daneben eine Dreiergruppe ergäbe.
  idea.small-room.name: Kleiner Raum
  idea.spacing: Eine Ziffer hält gleiche Ziffern in ihrer Zeile und Spalte so viele Felder weit fern, wie sie angibt.
  idea.spacing.name: Abstand
  idea.staircase: Sieht ein Hinweis alle Häuser, so stehen sie in steigender Reihenfolge.
  idea.staircase.name: Treppe
  idea.sums-taken-together: Laufen zwei oder mehr Pfeile oder andere Summen durch eine Zeile, eine Spalte oder einen Block, können nicht alle dort die kleinsten oder die größten Ziffern haben. Addiere sie und schätze das Ganze ab.
  idea.sums-taken-together.name: Mehrere Summen zusammen
  idea.supposition: Probiere einen Wert und verfolge, was er erzwingt. Verletzt das eine Regel, ist er falsch.
  idea.supposition.name: Annahme
  idea.swordfish: Müssen drei Zeilen eine Ziffer enthalten und liegen ihre Plätze dort alle in drei Spalten, so kann der Rest dieser Spalten sie nicht enthalten. Dasselbe gilt mit vertauschten Zeilen und Spalten.
  idea.swordfish.name: Swordfish
  idea.taking-turns: Wo sich auf einer Linie Arten von Ziffern abwechseln, bleibt ihre Reihenfolge gleich. Kennst du die Art eines Feldes, so kennst du sie für jedes zweite Feld, bei drei Arten für jedes dritte.
  idea.taking-turns.name: Im Wechsel
  idea.tallest-first: Neben dem Hinweis 1 steht das höchste Haus.
  idea.tallest-first.name: Das Höchste zuerst
  idea.target-combinations: Liste die Kombinationen auf, die die Zielzahl eines Käfigs ergeben. Eine Ziffer, die in keiner vorkommt, steht nirgends im Käfig.
  idea.target-combinations.name: Kombinationen zur Zielzahl
  idea.the-same-few-digits: Enthält eine Diagonale nur drei verschiedene Ziffern, so hat jeder Block auf ihr dort alle drei. Eine Ziffer, die ein Block nicht auf sie setzen kann, scheidet für die ganze Diagonale aus.
  idea.the-same-few-digits.name: Dieselben wenigen Ziffern
  idea.thermometer-range: Zähle von der Kugel mit den kleinsten passenden Ziffern aufwärts und von der Spitze mit den größten abwärts. Jedes Feld liegt zwischen seinen beiden Werten.
  idea.thermometer-range.name: Thermometer-Spanne
  idea.three-corners: Sind genau drei Ecken eines 2×3-Rechtecks gleich, so hat die vierte dieselbe Farbe wie ihr Nachbarfeld an der langen Seite.
  idea.three-corners.name: Drei Ecken
  idea.three-in-a-line: Von drei gleichen Zahlen nebeneinander sind die beiden äußeren gefärbt.
  idea.three-in-a-line.name: Drei in Folge
  idea.three-white-pearls: Drei oder mehr weiße Perlen in einer Reihe durchquert der Rundweg einzeln, nie der Reihe entlang.
  idea.three-white-pearls.name: Drei weiße Perlen
  idea.tight-corner: Ein ungefärbtes Feld ohne Kreis braucht zwei Ausgänge, und diese dürfen kein ungefärbtes 2×2-Quadrat vollenden.
  idea.tight-corner.name: Enge Ecke
  idea.too-large-to-be-true: 'Eine Zahl ist gelogen, wenn sie in einer Ecke mindestens 2, am Rand mindestens 3 oder irgendwo mindestens 5 ist: So viele Schurken würden aneinandergrenzen oder sie einmauern.'
  idea.too-large-to-be-true.name: Zu groß, um wahr zu sein
  idea.trying-a-rectangle: Streiche ein Rechteck, das einer anderen Zahl keinen Platz ließe oder ein Feld für alle Zahlen unerreichbar machte.
  idea.trying-a-rectangle.name: Rechteck probieren
  idea.trying-combinations: Probiere einen Kandidaten in seinem Feld. Können die anderen Felder der Reihe die Summe dann nicht erreichen, streiche ihn.
  idea.trying-combinations.name: Kombinationen probieren
  idea.two-cells-left: Müssen zwei Felder eine Summe ergeben, braucht jeder Kandidat des einen seinen Partner im anderen.
  idea.two-cells-left.name: Zwei Felder übrig
  idea.two-clues: Haben zwei Hinweise gemeinsame Felder, so beschränkt das, was der eine dort braucht, den anderen.
  idea.two-clues.name: Zwei Hinweise
  idea.two-neighbours: Ein Feld, das an zwei Felder gebunden ist, die einander sehen, braucht zwei verschiedene Partner. Eine Ziffer mit nur einem, wie 4 oder 6 auf einer deutschen Flüsterlinie, kann dort also nicht stehen.
  idea.two-neighbours.name: Zwei Nachbarn
  idea.two-rooms: Streiche jede Lage eines Tetrominos, die dem Nachbarraum keine übrig lässt.
  idea.two-rooms.name: Zwei Räume
  idea.two-ways-out: Ein Feld mit nur zwei Ausgängen ist gefärbt oder wird durchlaufen, also sind diese beiden Nachbarn ungefärbt.
  idea.two-ways-out.name: Zwei Ausgänge
  idea.unique-combination: Manche Summen lassen sich nur auf eine Art bilden, etwa 17 in zwei Feldern als 8+9. In ihren Feldern steht keine andere Ziffer.
  idea.unique-combination.name: Eindeutige Kombination
  idea.unmarked-neighbours: Verbietet eine Regel bestimmte Nachbarpaare, ist jede unmarkierte Seite ein Hinweis. Ein Kandidat scheidet aus, wenn er mit jedem Kandidaten nebenan ein verbotenes Paar bildet.
  idea.unmarked-neighbours.name: Unmarkierte Nachbarn
  idea.way-out-across-a-wall: Führt einer der nur zwei Ausgänge eines Feldes durch eine Wand, so liegt das Feld dahinter auf dem Rundweg, ob das erste darauf liegt oder nicht.
  idea.way-out-across-a-wall.name: Ausgang durch eine Wand
  idea.way-to-the-edge: Jedes gefärbte Feld braucht einen gefärbten Weg zum Rand. Erhalte seinen letzten Ausweg und lass ungefärbt, was keinen hat.
  idea.way-to-the-edge.name: Weg zum Rand
  idea.wherever-the-ship-lies: Probiere jeden Platz, der einem Schiff bleibt. Markiere, worin alle übereinstimmen.
  idea.wherever-the-ship-lies.name: Wo das Schiff auch liegt
  idea.whole-line: Probiere jede Möglichkeit, alle Gruppen einer Reihe zu legen. Markiere, worin alle übereinstimmen.
  idea.whole-line.name: Ganze Reihe
  idea.x-sum-lengths: Die erste Ziffer einer X-Summe ist zugleich ihre Länge und ein Teil von ihr. Probiere jede und prüfe, welche Kombinationen den Rest ergeben.
  idea.x-sum-lengths.name: Längen von X-Summen
  idea.x-wing: Müssen zwei Zeilen eine Ziffer enthalten und liegen ihre Plätze dort alle in zwei Spalten, so kann der Rest dieser Spalten sie nicht enthalten. Dasselbe gilt mit vertauschten Zeilen und Spalten.
  idea.x-wing.name: X-Wing
  in-out.needed: der Rundweg muss {cell} besuchen, wo es {n|keinen Weg|nur einen Weg|nur zwei Wege} hinein oder hinaus gibt
  in-out.shut: durch {cell} führt kein Weg
  innies.differ: '{cells} müssen verschieden sein ({unit})'
  innies.in: damit bleibt {gap} für {innies}
  innies.less: damit steht in {outies} (überstehend) {gap} mehr als in {innies} (übrig)
  innies.more: damit steht in {innies} (übrig) {gap} mehr als in {outies} (überstehend)
  innies.out: der Überschuss von {gap} steckt in {outies}, {outies|das übersteht|die überstehen}
  innies.same: damit steht in {innies} (übrig) so viel wie in {outies} (überstehend)
  innies.sums: '{units} {units|hat|haben} die Summe {whole}, und {cages|der Käfig|die Käfige} bei {cages} {cages|ergibt|ergeben} {caged}'
  is.0: '{who} {who|ist|sind jeweils} 0'
  is.1: '{who} {who|ist|sind jeweils} 1'
  is.a border: '{who} {who|ist eine Grenze|sind Grenzen}'
  is.a bulb: '{who} {who|ist eine Lampe|sind Lampen}'
  is.a doubler: '{who} {who|ist ein Verdoppler|sind Verdoppler}'
  is.a halver: '{who} {who|ist ein Halbierer|sind Halbierer}'
  is.a knave: '{who} {who|ist ein Schurke|sind Schurken}'
  is.a knight: '{who} {who|ist ein Ritter|sind Ritter}'
  is.a mine: '{who} {who|ist eine Mine|sind Minen}'
  is.a negator: '{who} {who|ist ein Negierer|sind Negierer}'
  is.a nullifier: '{who} {who|ist ein Nuller|sind Nuller}'
  is.a ship cell: '{who} {who|ist ein Schiffsfeld|sind Schiffsfelder}'
  is.a star: '{who} {who|ist ein Stern|sind Sterne}'
  is.a tent: '{who} {who|ist ein Zelt|sind Zelte}'
  is.a triangle: '{who} {who|ist ein Dreieck|sind Dreiecke}'
  is.a tripler: '{who} {who|ist ein Verdreifacher|sind Verdreifacher}'
  is.black: '{who} {who|ist|sind} schwarz'
  is.empty: '{who} {who|ist|sind} leer'
  is.falling (\): '{who} {who|ist|sind} fallend (\)'
  is.grass: '{who} {who|ist|sind} Gras'
  is.joined: '{who} {who|ist|sind} verbunden'
  is.land: '{who} {who|ist|sind} Land'
  is.not a doubler: '{who} {who|ist kein Verdoppler|sind keine Verdoppler}'
  is.not a halver: '{who} {who|ist kein Halbierer|sind keine Halbierer}'
  is.not a negator: '{who} {who|ist kein Negierer|sind keine Negierer}'
  is.not a nullifier: '{who} {who|ist kein Nuller|sind keine Nuller}'
  is.not a tripler: '{who} {who|ist kein Verdreifacher|sind keine Verdreifacher}'
  is.not joined: '{who} {who|ist|sind} nicht verbunden'
  is.on a path: '{who} {who|liegt|liegen} auf einem Weg'
  is.on the loop: '{who} {who|liegt|liegen} auf dem Rundweg'
  is.open: '{who} {who|ist|sind} offen'
  is.rising (/): '{who} {who|ist|sind} steigend (/)'
  is.safe: '{who} {who|ist|sind} sicher'
  is.sea: '{who} {who|ist|sind} Meer'
  is.shaded: '{who} {who|ist|sind} gefärbt'
  is.unshaded: '{who} {who|ist|sind} ungefärbt'
  is.unused: '{who} {who|ist|sind} ungenutzt'
  is.water: '{who} {who|ist|sind} Wasser'
  is.white: '{who} {who|ist|sind} weiß'
  island: die Insel um {clue:@akk}
  island.complete: '{island} ist vollständig'
  island.cramped: '{island} braucht {more} und hat zu wenig Platz, wenn {cells||auch nur eines von }{cells} fehlt'
  island.exit: '{island} braucht {more} und kann nur in eine Richtung wachsen'
  island.join: '{land:@subject} in {cells} würde {clue:@akk} mit {rival:@dat} verbinden'
  island.large: '{island} hat {cells}'
  island.last: die Insel um {clue:@akk} endet mit {exits}, und {land:@subject} in {cells} hinge in beiden Fällen an ihr
  island.shared: '{clues} liegen auf einer Insel'
  island.small: '{island} hat keinen Platz für {cells}'
  island.stray: keine Insel einer Zahl kann {cells} ({land}) erreichen
  island.swell: '{land:@subject} in {cells} würde {island:@akk} zu groß machen'
  island.unfit: '{island} kann {cells} weder aufnehmen noch berühren'
  island.unreached: keine Insel kann {cells} erreichen
  island@dat: der Insel um {clue:@akk}
  joins: ist {cell} gefärbt, so hat es {ends|ein oder|genau} zwei gefärbte Nachbarfelder
  joins.broken: das gefärbte Feld {cell} hat zu {many|viele|wenige} gefärbte Nachbarn
  joins.subject: der Weg durch {cell}
  joins.subject@akk: den Weg durch {cell}
  joins.subject@dat: dem Weg durch {cell}
  killer-product.called: der Käfig bei {first}
  killer-product.called@akk: den Käfig bei {first}
  killer-product.called@dat: dem Käfig bei {first}
  killer-product.demands: '{clue} hat das Produkt {value}'
  killer.called: der Käfig bei {first}
  killer.called@akk: den Käfig bei {first}
  killer.called@dat: dem Käfig bei {first}
  kinds.alike: '{known} und {other} sind beide {kind:@room}räume'
  kinds.joined: der Rundweg verbindet {known:@akk} mit {other:@dat}, und beide sind {kind:@room}räume
  kinds.like: gleiche Zeichen werden nie über eine Wand hinweg verbunden
  kinds.next: der Rundweg verbindet {other:@akk} mit {known:@dat}, einem {kind:@room}raum
  kinds.wall: die Wand zwischen {rooms:@dat}
  kinds.wall@dat: der Wand zwischen {rooms:@dat}
  kropki-dot.called: der graue Punkt zwischen {cells}
  kropki-dot.called@akk: den grauen Punkt zwischen {cells}
  kropki-dot.called@an: am grauen Punkt zwischen {cells}
  kropki-dot.called@dat: dem grauen Punkt zwischen {cells}
  kropki-dot.demands: die Ziffern {clue:@an} unterscheiden sich um 1, oder eine ist das Doppelte der anderen
  lacking: die fehlende Ziffer von {unit:@dat}
  lacking.all: die je {kind} fehlenden Ziffern
  lacking.all@dat: den je {kind} fehlenden Ziffern
  lacking.among: in {unit:@dat} kann nur die {lacks:or} fehlen, also muss die {digit:or} dort vorkommen
  lacking.cause: das Fehlen der {digit} in {unit:@dat}
  lacking.cause@dat: dem Fehlen der {digit} in {unit:@dat}
  lacking.each: je {kind} fehlt eine andere Ziffer
  lacking.each@dat: der Regel, dass je {kind} eine andere Ziffer fehlt
  lacking.has: in {unit:@dat} fehlt die {digit}, doch sie steht in {cell}
  lacking.is: in {who:@dat} fehlt {who||jeweils }die {digits:or}
  lacking.is-not: '{who} {who|muss|müssen} {digits} enthalten'
  lacking.known: '{unit} enthält sicher eine {digit:or}'
  lacking.last: '{unit} muss {rest} enthalten, also fehlt dort die {digit}'
  lacking.no-place: '{unit} hat keinen Platz mehr für die {digit:or}, also fehlt sie dort'
  lacking.none: die {digit} kann in {kind:@none} fehlen
  lacking.nowhere: kein Platz in {unit:@dat}
  lacking.only: in {kind:@none} sonst möglich
  lacking.other: in {unit:@dat} fehlt die {lacks}, also muss die {digit:or} dort vorkommen
  lacking.same: in {units:@dat} fehlt jeweils die {digit}
  lacking.some: die {digit} muss in {kind:@some} fehlen, und dafür bleibt nur {unit}
  lacking.taken: die {digit} fehlt schon in {rival:@dat}, also muss {unit} sie enthalten
  lacking.two: in {unit:@dat} müssten {digits} zugleich fehlen
  lacking.where: unter {notes:@dat}
  lacking@dat: der fehlenden Ziffer von {unit:@dat}
  last-cell: in {unit:@dat} ist nur noch {cell} leer, also ist es {digit}
  last-cell.there: dort ist nur noch {cell} leer, also ist es {digit}
  layers.means: 'mit dem, was über diese Felder bekannt ist, heißt das: {facts:capital}'
  letters.all-gaps: '{unit} hat schon wie verlangt {gaps}'
  letters.forced: kein anderer Platz in {unit:@dat}
  letters.full: '{unit} hat nur so viele Felder wie Buchstaben'
  letters.gaps: '{unit} braucht {gaps}, und dafür {cells|bleibt|bleiben} nur {cells}'
  letters.many-gaps: '{unit} hat zu viele leere Felder'
  letters.no-gap: '{unit} braucht {gaps} und hat keinen Platz dafür'
  letters.none: '{unit} hat keinen Platz für {digits:or}'
  letters.set: '{name}: In {unit:@dat} passen {digits} nur in {cells}'
  letters.single: '{name}: Der einzige Platz für {digits:or} in {unit:@dat} ist {cells}'
  letters.twice: '{unit} hat {digit:or} zugleich in {cells}'
  liar.apart: keine zwei {liars} grenzen aneinander
  liar.both-true: '{clues} sind beide wahr'
  liar.caught: '{clue} ist {liar}, sagt aber die Wahrheit, denn ihr Reich enthält {exactly}'
  liar.cleared: ihre Nachbarn sind {honest}
  liar.corner: das Reich einer Ecke enthält höchstens {n}, also kann {clue} nicht wahr sein
  liar.count: ihr Reich darf nicht genau {claim:word@m} enthalten, und ohne {rest} enthält es {have:word@m}
  liar.exactly: '{n||genau |genau }{n}'
  liar.holds: es enthält bisher {have:word@m}, sie selbst mitgezählt
  liar.if-false: 'ist sie {liar}, so gilt: {then:; }'
  liar.if-full: ist {clue} wahr, so {n|erlaubt sie|hat sie schon wie verlangt|hat sie schon wie verlangt} {n}
  liar.if-true: ist {clue} wahr, so braucht sie {n} aus {cells}{crowded|, ohne gemeinsame Seite|}
  liar.lies: '{clue} lügt, also darf ihr Reich nicht {exactly} enthalten'
  liar.no-lie: wäre {clue} {liar}, so {beside||wäre |wären }{beside}{beside|| | }{honest}{beside||, und dann |, und dann }enthielte ihr Reich {exactly}, sie selbst mitgezählt; sie würde also die Wahrheit sagen
  liar.no-room: um {clue:@akk} ist {n||nur |nur }für {n} Platz{crowded|, da keine zwei aneinandergrenzen dürfen|}, also kann sie nicht wahr sein
  liar.over: '{clue} berührt schon {n}, kann also nicht wahr sein'
  liar.too-large: '{first} behauptet mehr Schurken, als ohne gemeinsame Seite um sie herum passen'
  liar.true: die wahre {claim} in {cell}
  liar.true@dat: der wahren {claim} in {cell}
  liar.walled-in: wäre {first} wahr, so könnten ihre Schurken nur die sein, die sie einmauern
  liar.yet: doch als {liar} würde sie die Wahrheit sagen
  light.bulbs: die {n|Lampe|Lampen} in {cells}
  light.bulbs@dat: '{n|der Lampe|den Lampen} in {cells}'
  light.choice: '{cell} ist noch dunkel und braucht eine Lampe in {places}'
  light.clash: die Lampen in {cells} scheinen aufeinander
  light.dark: nichts kann {cell} beleuchten
  light.itself: kein anderes Feld kann {cell} beleuchten
  light.lights: '{who} {n|beleuchtet|beleuchten} {lit}, wo keine weitere Lampe stehen kann'
  light.only: nur {source} kann {cell} noch beleuchten
  light.they: sie
  line.every: 'bei jeder Verteilung ohne drei gleiche in Folge gilt: {it:capital}'
  line.last: damit keine drei gleichen aufeinanderfolgen, muss die {digit} in {places} stehen
  line.more: noch {n:word@n}mal die {digit}
  line.needs: '{line} braucht {lacks}'
  line.unfit: '{needs}, was nicht ohne drei gleiche in Folge geht'
  list: '{most:, } {word} {last}'
  list.nested: '{most:, }, und {last}'
  list.short: '{items: }'
  listed.full: damit bleibt kein Platz für eine andere Ziffer
  listed.room: für die {listed} {cells|bleibt|bleiben} nur {cells}
  little-killer.called: die Diagonale ab {first}
  little-killer.called@dat: der Diagonale ab {first}
  little-killer.demands: '{clue} hat die Summe {value}'
  lockout.called: die Aussperrlinie bei {first}
  lockout.called@dat: der Aussperrlinie bei {first}
  lockout.demands: die Rauten an {clue:@dat} unterscheiden sich um mindestens {value}, und die übrigen Ziffern liegen außerhalb dieser Spanne
  look-and-say.called: der Käfig bei {first}
  look-and-say.called@akk: den Käfig bei {first}
  look-and-say.called@dat: dem Käfig bei {first}
  look-and-say.demands: '{clue} enthält {pairs}'
  look-and-say.pair: die Ziffer {digit} in genau {cells:@dat}
  loop.avoids: '{loop:@loop} meidet {avoided:@akk}'
  loop.branches: der Rundweg verzweigt sich
  loop.branches-at: der Rundweg verzweigt sich bei {point:@dat}
  loop.closed: der Rundweg ist geschlossen, und es darf keinen zweiten geben
  loop.corner: die Ecke {end} von {cell}
  loop.corner@dat: der Ecke {end} von {cell}
  loop.dead-end: der Rundweg endet bei {point:@dat} in einer Sackgasse
  loop.early: die Linie durch {point:@akk} schließt sich zum Rundweg und lässt den Rest aus
  loop.follows: 'ohne Abzweige und Sackgassen folgt: {it:capital}'
  loop.no-branch: bei {point:@dat} darf kein Abzweig entstehen
  loop.no-dead-ends: der Rundweg kann in keine Sackgasse führen
  loop.no-way: '{point} ist eine Sackgasse'
  loop.none: es lässt sich kein Rundweg mehr zeichnen
  loop.one-way: von {point:@dat} aus geht es nur auf einem Weg weiter
  loop.sides: '{sides|alle Seiten|die Seite |die Seiten }{sides:@place} von {cells}'
  loop.sides@dat: '{sides|allen Seiten|der Seite |den Seiten }{sides:@place} von {cells}'
  loop.takes: '{loop:@loop} nutzt {taken:@akk}'
  loop.takes-avoids: '{loop:@loop} nutzt {taken:@akk} und meidet {avoided:@akk}'
  loop.would-close: eine Linie auf {edges:@dat} würde den Rundweg zu früh schließen und andere Linien auslassen, also verläuft er dort nicht
  loop.would-finish: eine Linie auf {edge:@dat} würde den Rundweg schließen, ohne {clue:@akk} zu erfüllen, also verläuft er dort nicht
  lunchbox.called: die Brotdose bei {first}
  lunchbox.called@dat: der Brotdose bei {first}
  lunchbox.demands: in {clue:@dat} haben die Ziffern zwischen der kleinsten und der größten die Summe {value}
  magic: alle Reihen des magischen Quadrats haben dieselbe Summe
  magic.three: jede Reihe des magischen Quadrats ergibt das Dreifache von {middle}
  marked.both: '{cells} können nicht zwei {things} mit derselben Ziffer sein'
  marked.demand: keine zwei {things} enthalten dieselbe Ziffer
  marked.subject: das Verbot gleicher Ziffern in den {things:@dat}
  marked.subject@dat: dem Verbot gleicher Ziffern in den {things:@dat}
  marked.twice: '{cells} sind zwei {things} mit derselben Ziffer'
  marks.kind: '{room} ist ein {kind:@room}raum'
  marks.mixed: der Rundweg kann in {room:@dat} nicht alle Zeichen einer Art und nur diese besuchen
  marks.only: '{room} enthält {kind:@none}'
  marks.seen: der Rundweg {does} {mark:@akk}
  marks.unlike: ein Mond und eine Sonne im selben Raum werden nie verbunden
  maximum.called: das Maximum in {first}
  maximum.called@dat: dem Maximum in {first}
  maximum.demands: '{clue} ist größer als seine unmarkierten Nachbarn'
  middle.edge: '{who} liegt am Rand, und sein Schiff muss daran entlang liegen'
  middle.stuck: '{who} lässt sich nicht nach zwei gegenüberliegenden Seiten fortsetzen'
  middle.water: '{who} hat Wasser in {water} und muss in der anderen Richtung weitergehen'
  minimum.called: das Minimum in {first}
  minimum.called@dat: dem Minimum in {first}
  minimum.demands: '{clue} ist kleiner als seine unmarkierten Nachbarn'
  missing-tallest: '{clue} sieht nur das höchste Haus in {unit:@dat}: {cell} ist {n}, oder es ist {first} und in {unit:@dat} fehlt die {n}'
  mixed-block: das 2×2-Quadrat bei {cell} braucht eine {digits:or}
  modular.by: auf {clue:@dat} wechseln sich die Reste beim Teilen durch {n} ab
  modular.called: die modulare Linie bei {first}
  modular.called@dat: der modularen Linie bei {first}
  modular.demands: auf {clue:@dat} wechseln sich die drei Reste beim Teilen durch 3 ab
  nabner.called: die Nabner-Linie bei {first}
  nabner.called@dat: der Nabner-Linie bei {first}
  nabner.demands: je zwei Ziffern auf {clue:@dat} unterscheiden sich um mindestens 2
  naked: '{name}: {cells} können {where} nur {digits} sein, in irgendeiner Reihenfolge'
  naked-single: 'nackter Einer: In {cell} ist alles außer {digit} ausgeschlossen'
  naked-single.filled: 'nackter Einer: {cell} kann nicht leer sein, und jeder Buchstabe außer {digit} ist ausgeschlossen'
  naked-single.gap: in {cell} passt kein Buchstabe, also bleibt es leer
  needed.place: für die {needed} kommt dort {needed||jeweils }nur ein Feld infrage
  negative-ratio: Nachbarn ohne Punkt dazwischen stehen nicht im Verhältnis eines schwarzen Punkts
  negative-sum: Nachbarn ohne {letter} dazwischen haben nicht die Summe {total}
  negative-xv: Nachbarn ohne X oder V dazwischen haben weder die Summe 5 noch 10
  neighbour-sum.demands: '{clue} ist die Summe seiner Nachbarn'
  neighbours.two: '{ends} müssen verschieden sein ({unit}), aber eine {struck:or} in {middle} ließe ihnen keine zwei verschiedenen Ziffern'
  network.closed: eine Gruppe von Inseln ist vollständig und vom Rest abgeschnitten
  network.cut: '{who} {who|ist|sind} vom Rest abgeschnitten'
  network.few: die {count|Insel|Inseln} in {cells}
  network.few@dat: '{count|der Insel|den Inseln} in {cells}'
  network.group: '{reason} und ihre Gruppe aus {n:word} Inseln abschneiden'
  network.isolates: eine {n|einfache|doppelte} Brücke zwischen {ends:@dat} würde beide vervollständigen
  network.many: die {count:word} Inseln der Gruppe um {cell}
  network.many@dat: den {count:word} Inseln der Gruppe um {cell}
  network.pair: '{reason} und vom Rest abschneiden'
  network.twins: eine {n|einfache|doppelte} Brücke zwischen zwei Inseln mit einer {n} würde beide abschneiden
  network.way: '{who} {who|hat|haben} nur einen Weg zum Rest'
  no-digit: für {cell} bleibt nichts übrig ({unit})
  no-operation: Zeigt ein größerer Käfig keine Rechenart, kann es jede der vier sein.
  no-place: '{unit} hat keinen Platz für die {digit:or}'
  non-consecutive: Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um 1
  numbered-rooms.demands: als Zimmernummer bedeutet {clue}, dass {first} die Felder bis zur {value} zählt
  odd-in-box.demands: '{clue} zählt die ungeraden Ziffern ringsum im selben Gebiet'
  odd-neighbours.demands: '{clue} zählt die ungeraden Ziffern ringsum'
  odd.called: der graue Kreis in {first}
  odd.called@akk: den grauen Kreis in {first}
  odd.called@dat: dem grauen Kreis in {first}
  odd.demands: '{clue} enthält eine ungerade Ziffer'
  on-loop.no: '{who} {who|liegt|liegen} nicht auf dem Rundweg'
  on-loop.yes: '{who} {who|liegt|liegen} auf dem Rundweg'
  one-cell: Ein Käfig aus einem Feld enthält einfach seine Zahl.
  one-five-nine: '{cell} nennt die Spalte, in der in seiner Zeile die {digit} steht'
  only-place: kein anderer Platz in {unit:@dat}
  or: oder
  outline: '{idea} ({source}): {facts:capital}'
  outline.suppose: 'angenommen, {guess}: Verfolgt man das über {spots:@akk}, wird eine Regel verletzt'
  outside.broken: '{cell} ist gefärbt und liegt innerhalb des Rundwegs'
  outside.must: das gefärbte Feld {cell} muss außerhalb des Rundwegs liegen
  outside.would: wäre {cell} gefärbt, läge es innerhalb des Rundwegs
  overlap: '{names} betreffen beide {spots:@akk}'
  overlap.agree: 'bei jeder Möglichkeit, {names:@akk} zugleich zu erfüllen, gilt: {facts:capital}'
  overlap.all: 'bei allen {n:word} Belegungen, die zu beiden passen, gilt: {facts:capital}'
  overlap.allows: '{who} erlaubt dort {things||höchstens |höchstens }{things}'
  overlap.exactly: '{who} hat dort genau {things}'
  overlap.needs: '{who} braucht dort mindestens {things}'
  overlap.suits: 'damit beides passt, kommen dort als {things} nur infrage: {ways:, oder }'
  overlap.ways: 'bei der einzigen Belegung, die zu beiden passt, gilt: {facts:capital}'
  packing.few: '{needs}, {apart}: {ways:, oder }'
  packing.many: 'wie man sie auch {apart} unterbringt, es gilt: {facts:capital}'
  packing.none: '{needs}, und {apart} passen sie nicht'
  packing.one: '{needs}, und {apart} passen sie nur auf eine Art'
  pairs.apart: verschiedene Zahlen dürfen nicht verbunden werden
  pairs.cut: '{clues} sind voneinander abgeschnitten'
  pairs.done: alle Paare sind verbunden
  pairs.loop: eine Linie schließt sich zum Ring
  pairs.mixed: ein Weg verbindet {clues:@akk}
  pairs.narrow: alle Wege zwischen {clues:@dat} führen durch denselben Engpass
  pairs.no-loop: keine Linie darf einen Ring schließen
  pairs.only: möglich ist nur {pairs:, oder }
  palindrome.called: das Palindrom bei {first}
  palindrome.called@dat: dem Palindrom bei {first}
  palindrome.demands: '{clue} liest sich von beiden Enden gleich'
  parity-dot.called: das Quadrat zwischen {cells}
  parity-dot.called@an: am Quadrat zwischen {cells}
  parity-dot.called@dat: dem Quadrat zwischen {cells}
  parity-dot.demands: eine Ziffer {clue:@an} ist ungerade, die andere gerade
  parity-line.called: die Paritätslinie bei {first}
  parity-line.called@dat: der Paritätslinie bei {first}
  parity-line.demands: auf {clue:@dat} wechseln sich ungerade und gerade Ziffern ab
  parity.area: das unfertige Gebiet aus {size:word@dm} {size|Feld|Feldern} bei {cell} enthält {n:word@n} {n|loses Ende|lose Enden}, und sein einziger Ausgang ist {step}
  parity.pairs: die Enden müssen Paare bilden
  partner.has: '{cell} hat seinen Dominostein'
  partner.none: '{cell} hat keinen freien Nachbarn mehr'
  partner.one: '{cell} hat nur noch einen freien Nachbarn, also liegt {domino} auf {place}'
  partner.two: '{cell} liegt in zwei Dominosteinen'
  partners.known: '{known}, und {each:, und }'
  partners.none: '{each:, und }, aber in {other} ist kein solcher Partner möglich'
  partners.of: eine {digit:or} passt {partners|zu nichts|nur zu |nur zu }{partners:or}
  parts.shown: 'die Hinweise im Gitter zeigen: {facts:capital}'
  path.branches: bei {who:@dat} {n|verzweigt sich ein Weg|darf kein Abzweig entstehen|}
  path.dead-end: '{who} ist eine Sackgasse'
  path.follows: 'ohne Abzweige und Sackgassen folgt: {facts:capital}'
  path.one-line: '{who} kann nur eine Linie haben'
  path.one-way: von {who:@dat} aus geht es nur auf einem Weg weiter
  path.ways: '{who} hat {n|keinen|nur einen|} Ausgang'
  paths.avoids: '{steps} {n|bleibt|bleiben} ungenutzt'
  paths.takes: eine Linie verläuft auf {steps:@dat}
  pearls.between: bei einem Arm von {first:@dat} zwischen {second:@dat} und {third:@dat} müsste der Rundweg beide parallel dazu durchlaufen, und eine dieser Linien träfe auf den anderen Arm
  pearls.black-edge: '{first} hat zum Rand hin keinen Platz für einen Arm von zwei Feldern'
  pearls.blocked: ein gerader Arm von {clue:@dat} {ways:or@way} träfe auf {lines:@akk}
  pearls.facing: ein Arm von {first:@dat} liefe weiter durch {second:@akk} und {third:@akk}, ohne Knick neben der näheren
  pearls.no-turn: eine Linie, die {way} durch {clue:@akk} führt, müsste ohne Knick geradeaus durch {sides} laufen
  pearls.three-whites: eine Linie durch {first:@akk}, {second:@akk} und {third:@akk} könnte neben der mittleren nicht abbiegen
  pearls.two-blacks: ein Arm von {first:@dat} kann nicht geradeaus durch {second:@akk} laufen, und umgekehrt auch nicht
  pearls.white-edge: '{first} liegt am Rand und kann nicht zum Rand hin durchlaufen werden'
  place.at: bei {it:@dat}
  place.for: für {it:@akk}
  place.of-each: Stelle {number} je {region}
  pointing: '{name}: Die {digits} von {unit:@dat} steht in {places} und damit in {other:@dat}'
  polygon.tried: 'folge den Partnern rund um {cells}; immer wenn sich die Linie schließt, gilt: {facts:capital}'
  polygon.ways: die Linie schließt sich nur, wenn in {cells} der Reihe nach {ways} steht
  pool: '{sea}, ein ganzes 2×2-Quadrat'
  pool.nearly: '{sea}, und daraus darf kein 2×2-Quadrat werden'
  product-arrow.called: der Produktpfeil bei {first}
  product-arrow.called@akk: den Produktpfeil bei {first}
  product-arrow.called@dat: dem Produktpfeil bei {first}
  product-arrow.demands: das Produkt der Ziffern auf {clue:@dat} ist die Zahl in seinem Kreis
  product-cage.called: der Käfig bei {first}
  product-cage.called@akk: den Käfig bei {first}
  product-cage.called@dat: dem Käfig bei {first}
  product-cage.demands: '{clue} hat das Produkt {value}'
  product-line.called: die Produktlinie bei {first}
  product-line.called@dat: der Produktlinie bei {first}
  product-line.demands: die Ziffern auf {clue:@dat} haben das Produkt {value}
  product.set: '{terms:×}'
  product.sets: das Produkt kann nur {sets} sein
  quadruple.called: das Quadrupel bei {first}
  quadruple.called@dat: dem Quadrupel bei {first}
  quadruple.demands: die Felder um {clue:@akk} müssen {value} enthalten
  range: '{a} bis {b}'
  ratio-dot.called: der graue Punkt zwischen {cells}
  ratio-dot.called@akk: den grauen Punkt zwischen {cells}
  ratio-dot.called@an: am grauen Punkt zwischen {cells}
  ratio-dot.called@dat: dem grauen Punkt zwischen {cells}
  ratio-dot.demands: eine Ziffer {clue:@an} ist {times} so groß wie die andere
  ratio.called: der schwarze Punkt zwischen {cells}
  ratio.called@akk: den schwarzen Punkt zwischen {cells}
  ratio.called@an: am schwarzen Punkt zwischen {cells}
  ratio.called@dat: dem schwarzen Punkt zwischen {cells}
  ratio.demands: eine Ziffer {clue:@an} ist {times} so groß wie die andere
  ratio.times: '{n}-mal'
  reach: '{why}, also steht {clue:@letter} spätestens in {cell}'
  reach.broken: '{said}; doch es steht in {found}'
  reach.filled: '{cell} kann nicht leer sein'
  reach.full: '{line} kann kein leeres Feld haben'
  reach.gaps: '{line} kann nur {gaps} haben'
  reach.used: '{line} kann nur {gaps} haben, {cells} mitgezählt'
  recalled: 'bekannt ist: {known:, und }; daraus folgt: {facts:capital}'
  region: Bereich
  region-ahead.demands: die Ziffer {clue:@in} zählt die anderen Felder ihres Bereichs, die sie sieht
  region-arrows.demands: die Ziffer {clue:@in} zählt die Felder ihres Bereichs, die sie sieht
  region-count.called: der Kreis in {first}
  region-count.called@akk: den Kreis in {first}
  region-count.called@dat: dem Kreis in {first}
  region-count.called@in: im Kreis in {first}
  region-count.demands: die Ziffer {clue:@in} zählt ihr Feld und die Felder ihres Bereichs, die es berühren
  region-seen.called: der Kreis in {first}
  region-seen.called@akk: den Kreis in {first}
  region-seen.called@dat: dem Kreis in {first}
  region-seen.called@in: im Kreis in {first}
  region-seen.demands: die Ziffer {clue:@in} zählt die Felder ihres Bereichs, die sie sieht
  region-sum.called: die Bereichssummenlinie bei {first}
  region-sum.called@dat: der Bereichssummenlinie bei {first}
  region-sum.demands: alle Abschnitte auf {clue:@dat} haben dieselbe Summe
  regions: Bereiche
  regions-near.called: der Kreis in {first}
  regions-near.called@akk: den Kreis in {first}
  regions-near.called@dat: dem Kreis in {first}
  regions-near.called@in: im Kreis in {first}
  regions-near.demands: die Ziffer {clue:@in} zählt die Bereiche in ihrem Feld und ringsum
  rellik-cage.called: der Käfig bei {first}
  rellik-cage.called@akk: den Käfig bei {first}
  rellik-cage.called@dat: dem Käfig bei {first}
  rellik-cage.called@in: im Käfig bei {first}
  rellik-cage.demands: '{clue:@in} dürfen keine Ziffern {value} ergeben, weder allein noch zusammen'
  renban.called: die Renban-Linie bei {first}
  renban.called@dat: der Renban-Linie bei {first}
  renban.demands: '{clue} enthält eine lückenlose Folge von Ziffern'
  renban.run: '{low} bis {high}'
  renban.runs: die Folge kann nur {runs} sein
  repeats.corner-three: wäre {first} ungefärbt, so wären {second} und {third} beide gefärbt und schnitten das Feld ab
  repeats.corner-two: färbte man {cells}, so wäre {first} ungefärbt und {second} gefärbt, und die Ecke wäre abgeschnitten
  repeats.offset: färbte man {cells}, so wären {first} und {second} ungefärbt und ihre Doppel gefärbt, nämlich {third} und {fourth}, die aneinandergrenzen
  repeats.pair: '{first} und {second} grenzen aneinander, also bleibt eine davon ungefärbt, und {third} wiederholt sie'
  repeats.sandwich: '{clues:or} muss gefärbt sein, und {cells} liegt dazwischen'
  repeats.triple: '{clues} stehen nebeneinander: Zwei müssen gefärbt sein, und diese dürfen nicht aneinandergrenzen'
  rim.arcs: keine Farbe darf geteilt werden, also hat jede nur ein Stück des Rands
  rim.broken: '{cells} wechseln am Rand entlang die Farbe, was eine Farbe teilt'
  rim.stretch: der Rand muss von {a} bis {b} {colour} sein, auf dem Weg, der nicht über {other} führt
  ring.every: 'bei allen gilt: {facts:capital}'
  ring.full: '{clue} hat schon alle gefärbten Felder'
  ring.none: es gibt keine Möglichkeit, um {clue:@akk} herum zu färben
  ring.one: es gibt nur eine Möglichkeit, um {clue:@akk} herum zu färben
  ring.ways: es gibt {ways:@choice}, um {clue:@akk} herum zu färben
  ring.zero: um {clue:@akk} herum ist nichts gefärbt
  room: der Raum mit {clue:@dat}
  room-kind: '{who} {who|ist ein|sind} {kind:@room}{who|raum|räume}'
  room.at: der Raum bei {cell}
  room.at@akk: den Raum bei {cell}
  room.at@dat: dem Raum bei {cell}
  room.last: '{cell} ist das letzte leere Feld seines Raums, also ist es {digit}'
  room.only-place: 'versteckter Einer: Der einzige Platz für die {digit:or} in ihrem Raum ist {cell}, {why}'
  room.pointing: 'Verweis: Die {digit} in {room:@dat} steht in {places}, und jedes dieser Felder liegt für eine weitere {digit} zu nah an {cells}'
  room.single: '{cell} ist ein Raum aus einem Feld, also ist es 1'
  room@akk: den Raum mit {clue:@dat}
  room@dat: dem Raum mit {clue:@dat}
  rooms.barred: eine {values:or} in {first} würde auf {cells} zeigen, wo keine {n} passt
  rooms.cases: '{cases||entweder }{cases:, oder }'
  rooms.corner: '{first} belegt eine Diagonale ihres Raums, und die falsche würde die Ecke des Gitters abschneiden'
  rooms.deny: eine {value:or} in {first} würde die {n} in {cell} leugnen
  rooms.edge: '{first} füllt ihren Raum im Zickzack, und der falsche Zickzack würde ein Randfeld abschneiden'
  rooms.full: '{first} passt ohne gemeinsame Seiten nur als Schachbrettmuster in ihren Raum'
  rooms.itself: eine {value:or} in {first} würde auf sich selbst zeigen statt auf eine {n:or}
  rooms.need: eine {n:or} in {cells} bräuchte eine {rooms:or} in {first}
  rooms.none: '{first}, womit die Reihe keine {n} enthält'
  rooms.puts: '{first}, womit die {n} in {cell} steht'
  rooms.second: eine {value:or} in {first} würde eine zweite {n} in {cell} setzen
  rooms.zero: eine {value:or} in {first} würde besagen, dass es keine 0 gibt
  routes.few: es gibt {n||nur |nur }{routes} durch {room:@akk}, {n|die die Regeln einhalten|der die Regeln einhält|die die Regeln einhalten}
  row-indexer.called: der Zeilenzeiger bei {first}
  row-indexer.called@akk: den Zeilenzeiger bei {first}
  row-indexer.called@dat: dem Zeilenzeiger bei {first}
  row-indexer.demands: '{clue} nennt die Zeile, in der in seiner Spalte die {index} steht'
  rule.broken: '{n|diese Regel lässt|diese Regeln lassen} sich {place} nicht einhalten: {quote}'
  rule.broken-again: man kann {which} {place} nicht einhalten
  rule.for: die Regel für {spots:@akk}
  rule.for@dat: der Regel für {spots:@akk}
  rule.forces: anders kann man {which} {place} nicht einhalten
  rule.kept: 'um {rule} {place} einzuhalten, muss gelten: {facts:capital}'
  rule.named: die {n|Regel|Regeln} {quote}
  rule.quote: „{rules:“ und „}“
  rule.says: '{who} besagt: „{rule}“'
  rule.text: '{text:bare}'
  rule.that: '{rules|diese Regel|diese Regeln}'
  rule.titled: die Regel „{title:@title}“
  rule.titled@dat: der Regel „{title:@title}“
  run.across: die waagerechte {total} ab {cell}
  run.across@dat: der waagerechten {total} ab {cell}
  run.added: '{digits:+}'
  run.and-so: '{first}; daraus folgt weiter: {facts:capital}'
  run.because: 'aus {source:@dat} folgt: {facts:capital}'
  run.both: wo sie sich kreuzen, passt nur die {digit:or} zu beiden
  run.broken: '{who} lässt sich nicht bilden'
  run.cells: '{who} hat {cells}'
  run.crosses: die {state}e Strecke von {first} bis {last} kreuzt zwei Wände
  run.digits: '{need}, wofür nur {digits} infrage kommen'
  run.down: die senkrechte {total} ab {cell}
  run.down@dat: der senkrechten {total} ab {cell}
  run.fitting: '{need}, und die Kandidaten erlauben nur {sets:or}'
  run.hidden: 'es folgen der Reihe nach weitere versteckte Einer: {moves:, }'
  run.in-turn: 'dann{moves|| der Reihe nach}: {moves:; }'
  run.lacking: '{need}, wofür {digits:or} nicht infrage kommt'
  run.last: 'letztes Feld: {who:capital} hat bisher {digits:+}, und es bleibt {owed}'
  run.last-candidate: nichts anderes bleibt übrig
  run.last-candidate@dat: den übrigen Kandidaten
  run.many: '{need}, und die Kandidaten erlauben höchstens {n:word} Kombinationen'
  run.needed: nötig {digits|ist|sind} die {digits}, wofür es {digits||je }nur einen Platz gibt
  run.owed: '{who} hat schon {digits} und braucht noch {owed} aus {cells:@dat}'
  run.pairs: die Kandidaten von {cells} erlauben in dieser Reihenfolge nur {ways:or}
  run.sets: '{need}, was nur als {sets:or} geht'
  run.since: 'bekannt ist: {known:, und }; daraus folgt: {facts:capital}'
  run.then: '{first}, dann: {facts:capital}'
  run.unsummed: Reihe
  run.unused: keine davon hat dort eine {digits:or}
  run.would-cross: eine {state}e Strecke von {first} bis {last} würde zwei Wände kreuzen
  runs.all: die {n|Gruppe|Gruppen} von {line}
  runs.all@dat: '{n|der Gruppe|den Gruppen} von {line}'
  runs.alone: in {line} muss {run} {own} bedecken
  runs.broken: die Gruppen von {line} passen nicht mehr
  runs.done: '{line} hat schon alle gefärbten Felder'
  runs.edge: in {line} muss {run} in {cell} {verb}
  runs.empty: '{line} hat keine Gruppen'
  runs.every-way: 'wie man die Gruppen von {line} auch um die Markierungen legt, es gilt: {facts:capital}'
  runs.exact: '{who} {n|füllt|füllen mit den Lücken dazwischen} {room} genau aus'
  runs.from: '{run} kann nicht vor {cell} beginnen'
  runs.joins: in {line} bleibt nur {run}, um {ends} zu bedecken
  runs.just: '{line} braucht jedes noch offene Feld'
  runs.limits: 'die Markierungen in {line} bedeuten: {limits:capital}'
  runs.longest: die Gruppe in {cells} ist vollständig, denn {line} hat keine längere {more|zu vergeben|mehr}
  runs.near: in {line} hat {run} {side} {cell} keinen Platz und muss {own} bedecken
  runs.nth: die {nth} {length}
  runs.nth@dat: der {nth}n {length}
  runs.numbered: Gruppe {number}
  runs.overlap: 'Überlappung: {who:capital} {n|muss|müssen} in {room} liegen und {n|kann|können} dort nur um {spare} rutschen'
  runs.placed: die Markierungen in {line} lassen {run:@dat} nur {reach}
  runs.rest: '{runs} von {line}'
  runs.small: in {line} braucht jede noch offene Gruppe mindestens {n:word} Felder
  runs.small-end: in {line} ist {run} die {which} noch offene Gruppe und zu lang für {gap}
  runs.the: die {length}
  runs.the@dat: der {length}
  runs.to: '{run} kann nicht über {cell} hinausreichen'
  runs.within: die Markierungen in {line} beschränken {run} auf {reach}
  same-difference.called: die Linie gleicher Differenz bei {first}
  same-difference.called@dat: der Linie gleicher Differenz bei {first}
  same-difference.demands: Nachbarn auf {clue:@dat} haben immer dieselbe Differenz
  same-digits-cage.called: der Käfig bei {first}
  same-digits-cage.called@akk: den Käfig bei {first}
  same-digits-cage.called@dat: dem Käfig bei {first}
  same-digits-cage.demands: '{clue} enthält dieselben Ziffern wie der Käfig bei {other}'
  same-parity.called: die Linie gleicher Parität bei {first}
  same-parity.called@dat: der Linie gleicher Parität bei {first}
  same-parity.demands: die Ziffern auf {clue:@dat} sind alle ungerade oder alle gerade
  same-sum-cage.called: der Käfig bei {first}
  same-sum-cage.called@akk: den Käfig bei {first}
  same-sum-cage.called@dat: dem Käfig bei {first}
  same-sum-cage.demands: '{clue} hat dieselbe Summe wie der Käfig bei {other}'
  sandwich.demands: für {clue:@akk} haben die Ziffern zwischen der 1 und der {top} die Summe {value}
  sandwich.empty: damit stehen sie nebeneinander
  sandwich.ends: diese beiden können nur in {pairs:, oder } stehen
  sandwich.sets: zwischen ihnen ist nur {sets} möglich
  sandwich.sizes: dafür braucht es {sizes:or} {most|Feld|Felder} zwischen ihnen
  sandwich.try: probiere jeden Platz für die beiden mit den passenden Summen
  scatter.apart: '{needs} in {where:@dat}, und sie dürfen sich nicht berühren'
  scatter.around: die Felder rund um {cells}
  scatter.around-and-rest: die Felder rund um {cells} und die übrigen Felder von {units:@dat}
  scatter.around-and-rest@dat: den Feldern rund um {cells} und den übrigen Feldern von {units:@dat}
  scatter.around@dat: den Feldern rund um {cells}
  scatter.at-least: 'darunter müssen mindestens sein: {each:@subject}'
  scatter.at-most: 'darunter können höchstens sein: {each:@subject}'
  scatter.beside: '{cells} {cells|berührt|berühren} jedes davon'
  scatter.confined: '{who} {who|braucht|brauchen} ebenso viele und {who|hat|haben} sonst kein offenes Feld'
  scatter.count: '{n}'
  scatter.from: '{units||je }{n} aus {units:@dat}'
  scatter.held-down: '{who} trägt dort {n|nichts|höchstens |höchstens }{bound} bei'
  scatter.held-up: '{who} muss dort mindestens {n} beitragen'
  scatter.however: 'wie man dann auch auffüllt, es gilt: {facts:capital}'
  scatter.its-cells: die offenen Felder
  scatter.its-cells@dat: den offenen Feldern
  scatter.last: '{needs} und hat genau {n:word@n} {n|offenes Feld|offene Felder}'
  scatter.lines: '{lines} {lines|braucht|brauchen} {things}'
  scatter.needs: '{who} braucht {things}'
  scatter.no-fit: '{needs}, wofür in {where:@dat} ohne Berührung kein Platz ist'
  scatter.one-of: '{needs}, und zwar in {where:@dat}'
  scatter.open-around: die offenen Felder rund um {cells}
  scatter.open-around@dat: den offenen Feldern rund um {cells}
  scatter.rest: die übrigen Felder von {units:@dat}
  scatter.rest@dat: den übrigen Feldern von {units:@dat}
  scatter.short: '{needs} und hat {n|keine|nur noch |nur noch }{count} {n|offenen Felder mehr|offenes Feld|offene Felder}'
  scatter.supplied: nur {who} {who|kann|können} das liefern und {who|hat|haben} dann nichts mehr übrig
  scatter.too-many: '{who} hat {things}'
  scatter.touch: '{cells} berühren sich'
  scatter.wherever: 'wo sie auch stehen, es gilt: {facts:capital}'
  second-solution: eine zweite Lösung ergeben
  sentences: '{each: }'
  sequence-line.called: die Folgenlinie bei {first}
  sequence-line.called@dat: der Folgenlinie bei {first}
  sequence-line.demands: auf {clue:@dat} folgen die Ziffern in gleichen Schritten aufeinander
  sets: '{fresh|das geht|mit den übrigen Kandidaten geht das} nur als {sets:, oder }'
  shade.given: die Hinweise geben einen Teil der Färbung vor
  shade.top-left: die Regeln nennen die Farbe des Feldes oben links
  shaded-ahead.demands: die Ziffer {clue:@in} zählt die gefärbten Felder, auf die sie zeigt
  shaded-around.called: der Kreis in {first}
  shaded-around.called@akk: den Kreis in {first}
  shaded-around.called@dat: dem Kreis in {first}
  shaded-around.demands: '{clue} ist ungefärbt, und seine Ziffer zählt die gefärbten Felder ringsum'
  shaded-even.called: der Käfig bei {first}
  shaded-even.called@akk: den Käfig bei {first}
  shaded-even.called@dat: dem Käfig bei {first}
  shaded-even.called@in: im Käfig bei {first}
  shaded-even.demands: '{clue:@in} sind gefärbte Ziffern gerade und ungefärbte ungerade'
  shaded-sum.called: der Käfig bei {first}
  shaded-sum.called@akk: den Käfig bei {first}
  shaded-sum.called@dat: dem Käfig bei {first}
  shaded-sum.called@in: im Käfig bei {first}
  shaded-sum.demands: die gefärbten Ziffern {clue:@in} haben die Summe {value}
  shared-rank.demands: von {clue:@dat} aus gelesen hat die Reihe den Rang {value} (mit jeder Ziffer beginnen vier Reihen)
  shared.all: '{needs} aus den Feldern um {other:@akk}, wo ebenso viele nötig sind'
  shared.limit: '{needs} und kann davon nur {n} mit {other:@dat} teilen'
  shared.short: '{limit}, und das reicht nicht'
  side.changes: 'an jeder gekreuzten Linie wechselt die Seite, also gilt: {what:capital}'
  side.clash: '{known}, und die bisherigen Linien passen nicht dazu'
  side.clue: '{clue} liegt {side} des Rundwegs'
  side.crossings: '{lies}, also kreuzt der Weg vom Rand dorthin den Rundweg {parity:@times} oft, und zwar bei {steps:or@dat}'
  side.differ: '{steps} {n|liegt|liegen} zwischen innen und außen'
  side.frame: der Rand des Gitters liegt außerhalb des Rundwegs
  side.known: '{lies}'
  side.plain: die unmarkierte Seite zwischen {cells}
  side.plain@akk: die unmarkierte Seite zwischen {cells}
  side.plain@an: an der unmarkierten Seite zwischen {cells}
  side.plain@dat: der unmarkierten Seite zwischen {cells}
  side.same: '{steps} {n|trennt|trennen} nicht innen von außen'
  side.wrong: '{clue} liegt auf der falschen Seite des Rundwegs'
  sides.corner: '{who} braucht {lines}, und jede {broken||andere }Wahl ergibt einen Abzweig oder eine Sackgasse bei {where:@dat}'
  sides.diagonal-threes: '{first} und {second} brauchen an ihrer gemeinsamen Ecke je eine Linie, also kann keine dort zwei haben'
  sides.lone-threes: '{first} und {second} liegen nebeneinander, also windet sich der Rundweg zwischen ihnen hindurch oder umschließt beide'
  sides.threes: '{first} und {second} liegen nebeneinander, also windet sich der Rundweg wie ein S zwischen ihnen hindurch, denn ein Ring um beide würde {third:@akk} verfehlen'
  sides.threes-and-twos: '{clues} bilden eine Diagonale, und die Zweien reichen weiter, dass jede 3 an ihrer inneren Ecke eine Linie braucht, also kann keine 3 dort zwei haben'
  sides.tied: 'in der Ecke des Gitters nutzt der Rundweg jeweils beide oder keine: {pairs:; ebenso }'
  sides.two-in-corner: der Rundweg passiert {first:@akk} innen oder außen an der Ecke des Gitters und läuft in beiden Fällen am Rand weiter
  sides.untied: '{needs}, und {tied}'
  sides.zero-three: '{first} nimmt {second:@dat} eine Seite, sodass diese die anderen drei braucht'
  sight.all: '{clue} braucht jedes Feld, das sie noch sehen kann'
  sight.choices: '{clue} muss {others} sehen, und zur Wahl stehen: {views:; }'
  sight.enough: '{clue} sieht schon {seen}'
  sight.every: 'bei jeder Wahl, die aufgeht, gilt: {facts:capital}'
  sight.full: '{clue} sieht schon {seen}, ihr eigenes mitgezählt'
  sight.if: sähe {who:@line} {cell}, so sähe sie mindestens {seen}
  sight.no-choice: '{choices}, und keine Wahl geht auf'
  sight.one-way: '{clue} kommt ohne den Blick {way} auf höchstens {rest}, also braucht sie in dieser Richtung {least}'
  sight.only-way: '{clue} kann nur {way} blicken, also braucht sie in dieser Richtung {least}'
  sight.over: '{clue} sieht mindestens {seen}'
  sight.spare: '{clue} hat nur {all} im Blick, also darf keine Richtung um mehr als {spare} verkürzt werden'
  sight.too-far: '{clue} muss {others} sehen, und jeder noch mögliche Blick reicht zu weit'
  sight.under: '{clue} kann nur {all} sehen'
  sight.view: '{stops:or} {way}'
  sight.zero: '{clue} sieht nichts'
  sighting.by: 'wo sie auch {n|steht|stehen}, es gilt: {facts:capital} ({groups})'
  sighting.confined: die {digit} von {unit:@dat} steht in {places}
  sighting.either: 'wo sie auch {n|steht|stehen}, es gilt: {facts:capital}'
  sighting.held: 'wo sie auch steht, die übrigen Kandidaten zeigen dann: {facts:capital}'
  sighting.needs: also muss in {places} eine {digit:or} stehen
  sighting.needs-all: also müssen {digit} in {places} vorkommen
  sign: '{a} muss kleiner sein als {b}'
  sign.broken: '{sign}, doch {bounds}'
  sign.high: '{cell} ist {known||höchstens }{digit}'
  sign.low: '{cell} ist {known||mindestens }{digit}'
  sign.run: nach den Zeichen steigen die Ziffern entlang {cells}
  single: 'versteckter Einer: Der einzige Platz für die {digit:or} in {unit:@dat} ist {cell}, {why}'
  single.after: nach {struck:@dat}
  single.because: 'wie aus {causes: und @dat} folgt'
  single.causes: die {digit} in {cells}
  single.causes@dat: der {digit} in {cells}
  single.sees: die {digit} in {source} sieht {cells} ({unit})
  single.there: ihr einziger Platz dort ist {cell}, {why}
  size.beyond: '{island} kann {cells:or} nicht aufnehmen und dabei in einem Stück bleiben'
  size.clash: '{has}, ebenso nebenan {other}'
  size.either: nebenan hat {island} nur die Größen {sizes} zur Wahl
  size.fills: '{island} braucht jedes übrige Feld'
  size.given: jede Zahl gibt die Größe der Insel in ihrem Raum an
  size.is: '{who:@line} {who|hat|haben je} die Größe {sizes:or}'
  size.is-not: '{who:@line} {who|kann|können} nicht die Größe {sizes:or} haben'
  size.island: die Insel in {room:@dat}
  size.island@dat: der Insel in {room:@dat}
  size.measured: 'aus den übrigen Feldern folgt: {facts:capital}'
  size.needs: um in einem Stück zu passen, braucht {island} {cells}
  size.no-fit: '{island} passt nicht mehr in einem Stück'
  size.ranged: '{island} (Größe {least} bis {most})'
  size.same: diese Insel
  size.same@dat: dieser Insel
  size.sized: '{island} (Größe {sizes:or})'
  size.taken: '{has}, also gilt nebenan: {facts:capital}'
  skyline: '{clue} muss {buildings} sehen'
  skyline.as: 'als Hochhaus-Hinweis gilt: {it:capital}'
  skyline.behind: die {low} in {far} wird von der {high} in {near} verdeckt
  skyline.building: die {digit} in {cell}
  skyline.building@dat: der {digit} in {cell}
  skyline.climb: dazu muss sie mindestens {needs} sehen
  skyline.first: die {top} muss vorn stehen und den Rest verdecken
  skyline.hide: '{first} muss höher sein als {cells}, um {n|es|sie} zu verdecken'
  skyline.hide-line: '{first} muss höher sein als die übrigen {cells}'
  skyline.hides: zu viele verdecken
  skyline.hides-all: alle übrigen verdecken
  skyline.least: mindestens {n:word} sichtbar machen
  skyline.most: höchstens {n:word} sichtbar lassen
  skyline.need: '{n:word@n} {n|höheres|höhere} hinter {cell}'
  skyline.placed: eine {digits:or} in {cells}
  skyline.rise: das sind alle, und jedes muss höher sein als das vorige
  skyline.sees: '{few|nur |}{n:word} sichtbar machen'
  skyline.starves: zu wenige Ziffern für {cells} übrig lassen
  skyline.sure: sie sieht sicher {first} und {seen}
  skyline.sure-all: sie sieht sicher {first}, {seen}
  skyline.view: die Reihe {rows} ergeben und {harm}
  skyline.would: '{each:, oder } würde {harm}'
  skyline.would-now: mit den übrigen Kandidaten würde {each:, oder } {harm}
  skyline.wrong: zu wenige oder zu viele sichtbar machen
  slow-thermometer.called: das langsame Thermometer bei {first}
  slow-thermometer.called@dat: dem langsamen Thermometer bei {first}
  slow-thermometer.demands: auf {clue:@dat} fallen die Ziffern nie
  so: '{reason}, also gilt: {facts:capital}'
  split-peas.called: die Split-Pea-Linie bei {first}
  split-peas.called@dat: der Split-Pea-Linie bei {first}
  split-peas.demands: die Summe der Ziffern auf {clue:@dat} ist die Zahl, die ihre Kreise in der einen oder anderen Reihenfolge bilden
  steps.choice: '{needs}, und jede {broken||andere }Wahl ergibt einen Abzweig oder eine Sackgasse'
  steps.full: '{clue} {steps|erlaubt|hat schon wie verlangt|hat schon wie verlangt} {steps}'
  steps.needs: '{clue} braucht {steps}'
  steps.no-room: '{needs} und hat keinen Platz mehr'
  steps.over: '{clue} hat {steps}, also {extra} zu viel'
  steps.short: '{needs} und hat nur Platz für {n:word@m}'
  sum: '{who} ergibt {total} in {cells:@dat}'
  sum-cage.called: der Käfig bei {first}
  sum-cage.called@akk: den Käfig bei {first}
  sum-cage.called@dat: dem Käfig bei {first}
  sum-cage.demands: '{clue} hat die Summe {value}'
  sum-dot.called: das Quadrat zwischen {cells}
  sum-dot.called@an: am Quadrat zwischen {cells}
  sum-dot.called@dat: dem Quadrat zwischen {cells}
  sum-dot.demands: die Ziffern {clue:@an} haben die Summe {value}
  sum-line.called: die Summenlinie bei {first}
  sum-line.called@dat: der Summenlinie bei {first}
  sum-line.demands: '{clue} muss in Abschnitte mit je der Summe {value} zerfallen'
  sum-values: Summiert werden die Werte der Felder, die sich wiederholen dürfen.
  sum.needed: jede passende Kombination enthält {needed}
  sum.set: '{terms:+}'
  sum.sets: die Summe kann nur {sets} sein
  sum.unused: keine passende Kombination enthält eine {unused:or}
  suppose: angenommen, {guess}
  taxicab: '{a} und {b} sind {n} Schritte voneinander entfernt, können also nicht beide eine {n:or} enthalten'
  tetromino.alone: von den anderen abgeschnitten zu sein
  tetromino.at: das {letter} bei {cell}
  tetromino.forces: in {room:@dat} ein 2×2-Quadrat oder einen angrenzenden Zwilling zu erzwingen
  tetromino.none: in {room:@akk} passt kein Tetromino
  tetromino.one: nur ein Tetromino, das {letter}, passt in {room:@akk}
  tetromino.pool: ein 2×2-Quadrat zu bilden
  tetromino.twin: einen Zwilling zu berühren ({twins:or})
  tetromino.ways: ein Tetromino passt auf {n:word} Arten in {room:@akk}
  tetromino.without: '{room}, ohne {any:or}'
  then: 'dann gilt: {it:capital}'
  then.briefly: 'dann folgt: {moves:; }'
  thermometer.called: das Thermometer bei {first}
  thermometer.called@dat: dem Thermometer bei {first}
  thermometer.demands: auf {clue:@dat} steigen die Ziffern
  thermometer.rises: zwischen Feldern, die einander sehen, müssen sie steigen
  they: '{count|es|sie}'
  they@line: sie
  thus: '{reason}: {facts:capital}'
  together.cannot: '{names} lassen sich nicht zugleich erfüllen'
  together.equal: zusammengenommen ergeben {first} so viel wie {second}
  together.more: zusammengenommen ergeben {first} um {total} mehr als {second}
  together.must: '{names} müssen zugleich erfüllt sein'
  together.total: zusammengenommen ergeben {first} die Summe {total}
  total-line.called: die Gesamtsummenlinie bei {first}
  total-line.called@dat: der Gesamtsummenlinie bei {first}
  total-line.demands: die Ziffern auf {clue:@dat} haben die Summe {value}
  touch.between: jedes Feld zwischen {who:@dat} gibt genau einer von ihnen eine Diagonale
  touch.ends: darüber hinaus brauchen sie noch {n:word@f} und haben {left||nur noch |nur noch }{left} übrig
  touch.enough: mit diesen haben sie alle, die sie brauchen
  touch.excess: mit diesen haben sie zu viele
  touch.full: '{who} {have|erlaubt|hat schon wie verlangt|hat schon wie verlangt} {have}'
  touch.over: '{who} wird von {have:@dat} berührt'
  touch.short: '{who} braucht {lacks} und hat {left||nur noch |nur noch }{left} übrig'
  trees.bare: für den Baum in {tree} bleibt kein Zelt
  trees.belongs: das Zelt in {a} kann nur zum Baum in {b} gehören
  trees.far: ein Zelt braucht einen Baum neben sich, also ist jedes offene Feld ohne Baum daneben Gras
  trees.last: '{tree} hat nur noch einen Platz für sein Zelt'
  trees.left: der Baum in {tree} hat nur einen freien Platz für ein Zelt
  trees.none: neben {cell} steht kein Baum
  trees.stray: für das Zelt in {tent} bleibt kein Baum
  trees.stuck: '{tree} hat keinen Platz mehr für sein Zelt'
  trees.taken: neben {cells} steht kein anderer Baum
  trees.takes: der Baum in {a} kann nur das Zelt in {b} nehmen
  triangles.at: '{who} {who|hat|haben je} ein Dreieck {corners:or}'
  triangles.backs: ein Dreieck am Rand oder an einem schwarzen Feld muss seine schwarze Seite dorthin kehren, sonst bliebe eine spitze weiße Ecke
  triangles.bend: eine weiße Fläche kann nicht um {point:@akk} herumführen
  triangles.broken: eine weiße Fläche kann an {point:@dat} nicht rechtwinklig bleiben
  triangles.full: '{who} hat schon wie verlangt {things}'
  triangles.none: '{who} erlaubt kein Dreieck neben sich'
  triangles.on: eine Diagonale muss an {point:@dat} rechtwinklig abbiegen oder geradeaus weiterlaufen
  triangles.only: in {who} ist ein Dreieck nur {corners:or} möglich
  triangles.over: '{who} hat zu viele Dreiecke'
  triangles.point: die Ecke {corner} von {cell}
  triangles.point@dat: der Ecke {corner} von {cell}
  triangles.room: '{n||nur |nur }{n:word}'
  triangles.short: '{who} braucht {things} und hat Platz für {room}'
  triangles.some: '{who} {who|hat|haben je} ein Dreieck'
  triangles.square: jeder weiße Winkel an {point:@dat} muss ein rechter sein
  triangles.white: '{who} {who|ist|sind} weiß'
  triangular-product.called: die Linie bei {first}
  triangular-product.called@dat: der Linie bei {first}
  triangular-product.demands: das Produkt zweier Nachbarn auf {clue:@dat} ist eine Dreieckszahl (0, 1, 3, 6, 10 …)
  triple.broken: in {cells} steht dreimal in Folge die {digit}
  triple.pair: in {cells} steht zweimal in Folge die {digit}
  triple.sandwich: '{cell} hat auf beiden Seiten eine {digit}'
  turns.kinds: die Arten sind {kinds:; }
  twin-blocks.all: '{n:word} Blöcke könnten {who:@akk} enthalten'
  twin-blocks.any: 'welcher Block {who:@akk} auch enthält, es gilt: {facts:capital}'
  twin-blocks.cell: '{cell}'
  twin-blocks.none: kein Block kann {who:@akk} enthalten
  twin-blocks.one: 'nur ein Block kann {who:@akk} enthalten: weiß {white}, dazu grau {grey}'
  twins: '{cells} sind beide {digit} ({unit})'
  twins.one: '{line} hat schon eine {state}e {number} in {cells}'
  twins.two: '{line} hat die {number} zweimal {state}, in {cells}'
  two-at-once: '{cell} müsste zugleich {digits} sein ({unit})'
  u-turn: eine Abkürzung quer durch eine Kehre würde {second}
  u-turn.briefly: die Eindeutigkeit schließt eine Kehre aus
  u-turn.made: '{steps} bildet eine Kehre, und eine Abkürzung würde {second}'
  unique-line.called: die Linie ohne Wiederholung bei {first}
  unique-line.called@dat: der Linie ohne Wiederholung bei {first}
  unique-line.demands: auf {clue:@dat} wiederholt sich keine Ziffer
  unit: '{kind} {number}'
  unit.column: Spalte {number}
  unit.columns: die Spalten {numbers}
  unit.columns@dat: den Spalten {numbers}
  unit.in: in {unit:@dat}
  unit.of-grid: '{unit} {grid:@in}'
  unit.region: der Bereich bei {cell}
  unit.region@akk: den Bereich bei {cell}
  unit.region@dat: dem Bereich bei {cell}
  unit.regions: die Bereiche bei {cells}
  unit.regions@dat: den Bereichen bei {cells}
  unit.room: der Raum bei {cell}
  unit.room@akk: den Raum bei {cell}
  unit.room@dat: dem Raum bei {cell}
  unit.rooms: die Räume bei {cells}
  unit.rooms@dat: den Räumen bei {cells}
  unit.row: Zeile {number}
  unit.rows: die Zeilen {numbers}
  unit.rows@dat: den Zeilen {numbers}
  unless-dot: ', außer wenn ein Punkt sie verbindet'
  unsatisfied: nichts bleibt übrig, was {it:@akk} erfüllt
  unshaded.all: alle {count:word} Felder mit Zahlen
  unshaded.clues: alle {count:word} Felder mit Hinweisen
  used.full: '{cell} hat schon {n:word} Linien'
  used.needed: '{cell} muss genutzt werden und hat {n||nur |nur }{n} hinein oder hinaus'
  used.once: '{domino} ist vergeben, kann also nicht auch auf {places} liegen'
  used.twice: '{domino} liegt auf {places}'
  value-indexing.called: der Wertzeiger bei {first}
  value-indexing.called@akk: den Wertzeiger bei {first}
  value-indexing.called@dat: dem Wertzeiger bei {first}
  value-indexing.demands: die erste Ziffer auf {clue:@dat} gibt an, wie viele Felder später die eingekreiste Ziffer wiederkehrt
  values: Verwende dafür die Werte der Felder statt ihrer Ziffern.
  values.demand: 'mit Werten statt Ziffern gilt: {demand:capital}'
  values.sum: '{who} ergibt {total}'
  variety-arrow.called: der Vielfaltspfeil bei {first}
  variety-arrow.called@akk: den Vielfaltspfeil bei {first}
  variety-arrow.called@bei: beim Vielfaltspfeil bei {first}
  variety-arrow.called@dat: dem Vielfaltspfeil bei {first}
  variety-arrow.demands: '{clue:@bei} zählt der Kreis die verschiedenen Ziffern auf dem Schaft'
  variety-cage.called: der Käfig bei {first}
  variety-cage.called@akk: den Käfig bei {first}
  variety-cage.called@dat: dem Käfig bei {first}
  variety-cage.demands: '{clue} enthält {digits}'
  variety.all: die Felder in {units:@dat} enthalten {units||jeweils }alle diese Ziffern
  vault.called: der Käfig bei {first}
  vault.called@akk: den Käfig bei {first}
  vault.called@dat: dem Käfig bei {first}
  vault.demands: keine Ziffer aus {clue:@dat} steht direkt daneben
  views.diagonal: färbte man {cells:or}, so blieben zwei Nachbarn von {first:@dat} ungefärbt, und sie sähe drei Felder
  visit.full: der Rundweg hat bei {point:@dat} schon {n:word} Enden
  visit.needed: der Rundweg muss {point:@akk} besuchen, und es gibt {n||nur |nur }{n} hinein oder hinaus
  visited.few: der Raum mit {clue:@dat} hat {left||nur |nur }{left} für den Rundweg frei
  visited.full: der Raum mit {clue:@dat} {have|erlaubt|hat schon wie verlangt|hat schon wie verlangt} {have} auf dem Rundweg
  visited.over: der Rundweg besucht im Raum mit {clue:@dat} {have}
  visits.corner: '{cells} {cells|hat|haben je} nur zwei Ausgänge'
  visits.dead-end: der Rundweg könnte {cell} {n|nicht erreichen|betreten, aber nicht verlassen|betreten}
  visits.either: ob {cells|es|ein solches Feld} gefärbt ist oder auf dem Rundweg liegt, beide müssen zu ungefärbten Feldern führen
  visits.enters: der Rundweg betritt das gefärbte Feld {cell}
  visits.no-fit: sie passen nicht
  visits.not-both: '{cell} kann nicht zugleich gefärbt sein und auf dem Rundweg liegen'
  visits.one-of-two: '{needs}, und eine Linie auf {steps:@dat} ließe zu wenig Platz, also verläuft der Rundweg dort nicht'
  visits.pinch: '{who} braucht {things}, aber keine zwei dürfen sich berühren oder zu beiden Seiten von {cells:or} liegen, was dem Rundweg den Durchgang nähme'
  visits.stuck: der Rundweg muss {cell} besuchen, das {n|keinen Ausgang|nur einen Ausgang|Ausgänge} hat
  visits.two-ways: der Rundweg muss {cell} besuchen, das nur zwei Ausgänge hat
  walk-bridges: Eine gestrichelte Linie ist eine Brücke, die noch doppelt werden kann; ein Kreuz zeigt, wo keine sein kann. Neue Zeichen sind schwarz, frühere grau.
  walk-division: Ein kurzer Strich verbindet zwei Felder, die zusammengehören. Was schon vorher fertig war, ist grau.
  walk-division-steps: Eine kleine Zahl nennt den letzten Schritt, der dort eine Linie zieht.
  walk-division-ties: Ein kurzer Strich verbindet zwei Felder, die zusammengehören.
  walk-empty-dots: Ein großer Punkt markiert ein leeres Feld, ein kleiner ein Feld, das leer sein kann.
  walk-lines: Ein Kreuz zeigt, wo keine Linie verlaufen kann. Neue Zeichen sind schwarz, frühere grau.
  walk-lit: Graue Felder sind beleuchtet.
  walk-loop: Ein Kreuz zeigt, wo der Rundweg nicht verlaufen kann. Neue Zeichen sind schwarz, frühere grau.
  walk-middles: Die kleine Zahl in der Mitte eines Feldes nennt den Schritt, der es entscheidet.
  walk-modifiers: '{sign} markiert ein Feld, das {one} ist, ein Punkt in dieser Ecke eines, das es sicher nicht ist.'
  walk-no-pencil: Die Felder sind zu klein für Kandidaten.
  walk-numbers: Die Zahl oben rechts in einem Feld nennt den Schritt, der es entscheidet.
  walk-paths: Ein Kreuz zeigt, wo kein Weg verlaufen kann. Neue Zeichen sind schwarz, frühere grau.
  walk-pencil: Kleine Ziffern sind die, die in einem Feld noch möglich sind; die durchgestrichenen schließen diese Schritte aus.
  walk-shading: Ein Punkt markiert ein Feld, von dem feststeht, dass es {off} ist.
  walk-slants: Neue Diagonalen sind schwarz, frühere grau.
  walk-wedges: Ein Keil markiert jedes Feld, das sie entscheiden.
  wall.apart: Inseln berühren sich nie über eine Wand hinweg
  wall.beyond: 'jenseits der Wand gilt: {facts:capital}'
  wall.sides: die Wand zwischen {cells} braucht genau eine gefärbte Seite
  wall.touch: die Inseln bei {cells} berühren sich über eine Wand hinweg
  ways.all: um {who:@akk} zu erfüllen, färbe {ways:; oder }
  ways.count: es gibt {n:word@f} {n|Möglichkeit|Möglichkeiten}, {who:@akk} zu erfüllen
  ways.cuts: färbte man dort {way}, würde das {lost:@akk} abschneiden
  ways.left: 'es {n|bleibt|bleiben} {n:word@f}: Färbe {ways:; oder }'
  ways.none: nichts weiter
  ways.run: färbte man dort {way}, bliebe von {first} bis {last} eine ungefärbte Strecke über zwei Wände
  whichever: 'in jedem Fall gilt: {facts:capital}'
  whisper-dot.called: die Raute zwischen {cells}
  whisper-dot.called@dat: der Raute zwischen {cells}
  whisper-dot.demands: die Ziffern an {clue:@dat} unterscheiden sich um mindestens {value}
  whisper.every: also steht weder auf dieser Linie noch auf einer anderen ihrer Art eine {middle:or}
  whisper.left: 'mit den übrigen Kandidaten gilt: {facts:capital}'
  whisper.middle: keine Ziffer ist so weit von {middle:or} entfernt
  whisper.sides: daher wechseln sich kleine Ziffern (bis {low}) mit großen (ab {high}) ab
  whisper.which: also {low|ist|sind} {low} klein, und {high} {high|ist|sind} groß
  whispers.called: die Flüsterlinie bei {first}
  whispers.called@dat: der Flüsterlinie bei {first}
  whispers.demands: Nachbarn auf {clue:@dat} unterscheiden sich um mindestens {value}
  white.blocked: '{way} durchlaufen, wo der Weg versperrt ist'
  white.cannot: der Rundweg kann {clue:@akk} nicht {way}
  white.line: die Linie durch {clue:@akk}
  white.line@dat: der Linie durch {clue:@akk}
  white.must: der Rundweg muss {clue:@akk} {ways:, oder } durchlaufen
  white.no-turn: '{way} durchlaufen, wo er auf keiner Seite abbiegen könnte'
  white.straight: die Linie muss geradeaus durch {clue:@akk} laufen
  white.turn: '{line:@line} läuft auf einer Seite geradeaus weiter und muss auf der anderen abbiegen'
  white.turns: der Rundweg biegt in {clue:@dat} ab
  word.0: '0'
  word.0 beside a 3: 0 neben einer 3
  word.0s: Nullen
  word.1: '1'
  word.159: '159'
  word.1s: Einsen
  word.2 in a corner: 2 in der Ecke
  word.3 at the edge: 3 am Rand
  word.X-wing: X-Wing
  word.a border: eine Grenze
  word.a bulb: eine Lampe
  word.a distant galaxy: Ferne Galaxie
  word.a doubler: ein Verdoppler
  word.a doubler@akk: einen Verdoppler
  word.a halver: ein Halbierer
  word.a halver@akk: einen Halbierer
  word.a king’s move: Königszug
  word.a knave: ein Schurke
  word.a knave@akk: einen Schurken
  word.a knight: ein Ritter
  word.a knight@akk: einen Ritter
  word.a knight’s move: Springerzug
  word.a mine: eine Mine
  word.a negator: ein Negierer
  word.a negator@akk: einen Negierer
  word.a nullifier: ein Nuller
  word.a nullifier@akk: einen Nuller
  word.a pair of neighbours: ein Nachbarpaar
  word.a pair of neighbours@dat: einem Nachbarpaar
  word.a region that cannot stop: Bereich, der wachsen muss
  word.a ship cell: ein Schiffsfeld
  word.a star: ein Stern
  word.a star@akk: einen Stern
  word.a tent: ein Zelt
  word.a triangle: ein Dreieck
  word.a tripler: ein Verdreifacher
  word.a tripler@akk: einen Verdreifacher
  word.across: waagerecht
  word.adjacent 3s: Benachbarte Dreien
  word.adjacent black pearls: Benachbarte schwarze Perlen
  word.after: hinter
  word.ambiguous thermometers: Thermometer ohne Kugel
  word.anti quadruple: Anti-Quadrupel
  word.anti quadruple@dem: dem Anti-Quadrupel
  word.anti quadruple@den: das Anti-Quadrupel
  word.anti quadruple@nom: das Anti-Quadrupel
  word.anti-diagonals: Anti-Diagonalen
  word.anti-king: Anti-König
  word.anti-knight: Anti-Springer
  word.anti-quadruples: Anti-Quadrupel
  word.anti-taxicab: Anti-Taxi
  word.apart: Getrennt
  word.arm lengths: Armlängen
  word.arms-at-circles: Arme an Kreisen
  word.arrow: Pfeil
  word.arrow clue: Pfeilhinweis
  word.arrow clue@dem: dem Pfeilhinweis
  word.arrow clue@den: den Pfeilhinweis
  word.arrow clue@nom: der Pfeilhinweis
  word.arrow@dem: dem Pfeil
  word.arrow@den: den Pfeil
  word.arrow@nom: der Pfeil
  word.arrows: Pfeile
  word.average arrows: Mittelwertpfeile
  word.balanced: Gleich viele
  word.before: vor
  word.before the highest: Vor der Größten
  word.begin: beginnen
  word.beside walls: An Wänden
  word.between line: Zwischenlinie
  word.between line@dem: der Zwischenlinie
  word.between line@den: die Zwischenlinie
  word.between line@nom: die Zwischenlinie
  word.between lines: Zwischenlinien
  word.bit: Ziffer
  word.bit@dem: der Ziffer
  word.bit@den: die Ziffer
  word.bit@nom: die Ziffer
  word.black: schwarz
  word.black cell: schwarzes Feld
  word.black cell@dem: dem schwarzen Feld
  word.black cell@den: das schwarze Feld
  word.black cell@nom: das schwarze Feld
  word.black circle: schwarzer Kreis
  word.black circles: schwarze Kreise
  word.black circles@dat: schwarzen Kreisen
  word.black circles@weak: schwarzen Kreise
  word.black dot: schwarzer Punkt
  word.black dot@dem: dem schwarzen Punkt
  word.black dot@den: den schwarzen Punkt
  word.black dot@nom: der schwarze Punkt
  word.black dots: Schwarze Punkte
  word.black facing two whites: Schwarz vor zwei Weißen
  word.black with diagonal whites: Schwarz mit schrägen Weißen
  word.black-pearls: Schwarze Perlen
  word.block: Block
  word.block@dem: dem Block
  word.block@den: den Block
  word.block@nom: der Block
  word.blocked arm: Versperrter Arm
  word.blocked leg: Versperrter Perlenarm
  word.border: Grenze
  word.borders: Grenzen
  word.both-connected: Beide Farben zusammenhängend
  word.bottleneck: Engpass
  word.bottom: unten
  word.bottom end: untere Schiffsende
  word.bottom end@dat: unteren Schiffsende
  word.bottom left: unten links
  word.bottom right: unten rechts
  word.bottom-left: unten links
  word.bottom-right: unten rechts
  word.bounded sums: begrenzte Summen
  word.box: Block
  word.box indexer: Blockzeiger
  word.box indexer@dem: dem Blockzeiger
  word.box indexer@den: den Blockzeiger
  word.box indexer@nom: der Blockzeiger
  word.box indexers: Blockzeiger
  word.box@none: keinem Block
  word.box@some: einem Block
  word.bridge: Brücke
  word.bridges: Brücken
  word.bridges-never-cross: Brücken kreuzen sich nie
  word.buildings-seen: Sichtbare Häuser
  word.bulb: Lampe
  word.bulbs: Lampen
  word.bulbs-out-of-sight: Lampen sehen einander nicht
  word.cage: Käfig
  word.cage and line: Käfig und Reihe
  word.cage combinations: Käfigkombinationen
  word.cage signs: Käfigzeichen
  word.cage@dem: dem Käfig
  word.cage@den: den Käfig
  word.cage@nom: der Käfig
  word.candidates: Kandidaten
  word.cape: Kap
  word.capes-are-circled: Jedes Kap hat einen Kreis
  word.case analysis: Fallunterscheidung
  word.cell between repeats: Feld zwischen Gleichen
  word.cell to visit: Pflichtfeld
  word.centre: in der Mitte
  word.centre dot: Punkt
  word.centre dot@dem: dem Punkt
  word.centre dot@den: den Punkt
  word.centre dot@nom: der Punkt
  word.chaos construction: Chaos-Konstruktion
  word.chequerboard: Schachbrett
  word.chinese whispers: Chinesische Flüsterlinien
  word.circle: Kreis
  word.circle@dem: dem Kreis
  word.circle@den: den Kreis
  word.circle@nom: der Kreis
  word.circle@number: ohne Zahl
  word.circles: Kreise
  word.circles-are-capes: Kreise sind Kaps
  word.claiming: Beanspruchung
  word.clashing combinations: Unverträgliche Kombinationen
  word.clone: Klon
  word.clone@dem: dem Klon
  word.clone@den: den Klon
  word.clone@nom: der Klon
  word.clones: Klone
  word.close counting: Genaues Abzählen
  word.clue: Hinweis
  word.clue@number: ohne Zahl
  word.clues-unshaded: Hinweise bleiben ungefärbt
  word.colour sum lines: Farbsummenlinien
  word.coloured circle: farbiger Kreis
  word.coloured circle@dem: dem farbigen Kreis
  word.coloured circle@den: den farbigen Kreis
  word.coloured circle@nom: der farbige Kreis
  word.coloured clue: farbiger Hinweis
  word.coloured clue@dem: dem farbigen Hinweis
  word.coloured clue@den: den farbigen Hinweis
  word.coloured clue@nom: der farbige Hinweis
  word.colours-tell-sides: Farben zeigen die Seite
  word.column: Spalte
  word.column indexer: Spaltenzeiger
  word.column indexer@dem: dem Spaltenzeiger
  word.column indexer@den: den Spaltenzeiger
  word.column indexer@nom: der Spaltenzeiger
  word.column indexers: Spaltenzeiger
  word.column@none: keiner Spalte
  word.column@some: einer Spalte
  word.combination: Kombinieren
  word.combinations: Kombinationen
  word.combinations that fit: Passende Kombinationen
  word.common cell: Übereinstimmendes Feld
  word.completed line: Fertige Reihe
  word.completing a sum: Summe ergänzen
  word.confined 0: Eingegrenzte 0
  word.confined run: Eingegrenzte Gruppe
  word.connected: Zusammenhängend
  word.connectivity: Zusammenhang
  word.consecutive-touch: Nachbarzahlen berühren sich
  word.corner of a domino: Ecke eines Dominos
  word.corner of an island: Ecke einer Insel
  word.corner to corner: Von Ecke zu Ecke
  word.counting: Abzählen
  word.counting circles: Zählkreise
  word.counting circles@dat: Zählkreisen
  word.counting empty cells: Leere Felder zählen
  word.counting sets: Zählgruppen
  word.counting steps: Schritte zählen
  word.counts-along-arrow: Anzahl in Pfeilrichtung
  word.counts-around: Anzahl ringsum
  word.counts-at-points: Anzahl an Punkten
  word.counts-beside: Anzahl daneben
  word.counts-blocks: Größe der Blöcke
  word.counts-bridges: Anzahl der Brücken
  word.counts-in-lines: Anzahl je Reihe
  word.counts-in-sight: Sichtbare Felder
  word.counts-lie-when-shaded: Gefärbte Zahlen lügen
  word.counts-meeting: Zusammentreffende Diagonalen
  word.counts-sides: Anzahl der Seiten
  word.counts-steps: Anzahl der Schritte
  word.counts-triangles: Anzahl der Dreiecke
  word.counts-visits: Besuchte Felder
  word.crossing runs: Kreuzende Reihen
  word.cut off: Abgeschnitten
  word.cut-into-dominoes: Zerlegung in Dominosteine
  word.dead end: Sackgasse
  word.diagonal 3s: Diagonale Dreien
  word.diagonal of a 2: Schräg neben einer 2
  word.diagonal skyscrapers: diagonale Hochhäuser
  word.diagonals: Diagonalen
  word.different circles: Verschiedene Kreise
  word.different difference lines: Linien verschiedener Differenzen
  word.different numbers: Verschiedene Zahlen
  word.different sums: verschiedene Summen
  word.digit locked in a clue: Im Hinweis gefangene Ziffer
  word.digit that a clue must hold: Pflichtziffer eines Hinweises
  word.disjoint groups: Disjunkte Gruppen
  word.distinct lines: Verschiedene Reihen
  word.distinct-in-runs: Keine Ziffer doppelt
  word.domino: Dominostein
  word.dominoes: Dominos
  word.doppelganger: Doppelgänger
  word.double arrow: Doppelpfeil
  word.double arrow@dem: dem Doppelpfeil
  word.double arrow@den: den Doppelpfeil
  word.double arrow@nom: der Doppelpfeil
  word.double arrows: Doppelpfeile
  word.double clue: Doppelter Hinweis
  word.doubled shading: Verdoppelnde Färbung
  word.doubler: Verdoppler
  word.doublers: Verdoppler
  word.doublers@dat: Verdopplern
  word.down: nach unten
  word.down@sum: senkrecht
  word.downward: nach unten
  word.duplicate lines: Doppelte Reihen
  word.dutch flatmates: Niederländische Mitbewohner
  word.dutch whispers: Niederländische Flüsterlinien
  word.each-domino-once: Jeder Stein einmal
  word.each-room-once: Jeder Raum einmal
  word.edge: Rand
  word.eight: acht
  word.eighth: achte
  word.eleven: elf
  word.empty: leer
  word.empty cell: leeres Feld
  word.empty cells: leere Felder
  word.empty cells@dat: leeren Feldern
  word.empty cells@weak: leeren Felder
  word.empty room: Leeres Zimmer
  word.end: enden
  word.entropic lines: Entropielinien
  word.equal numbers kept apart: Gleiche Zahlen trennen
  word.equal pair: Gleiches Paar
  word.equal sums: Gleiche Summen
  word.equal-never-touch: Gleiche berühren sich nie
  word.equal-sizes-apart: Gleiche Größen getrennt
  word.equality cages: Gleichgewichtskäfige
  word.even: gerade
  word.even@title: Gerade
  word.every cell: Jedes Feld
  word.every shape of a region: Alle Formen eines Bereichs
  word.every-cell-lit: Jedes Feld beleuchtet
  word.extended pointing: Erweiterter Verweis
  word.extra region: Zusatzbereich
  word.extra region@dem: dem Zusatzbereich
  word.extra region@den: den Zusatzbereich
  word.extra region@nom: der Zusatzbereich
  word.extra regions: Zusatzbereiche
  word.factor lines: Teilerlinien
  word.factors of a cage: Faktoren eines Käfigs
  word.falling (\): fallend (\)
  word.falling diagonal: fallende Diagonale
  word.falling diagonal@title: Fallende Diagonale
  word.falling diagonals: fallende Diagonalen
  word.falling diagonals@dat: fallenden Diagonalen
  word.falling diagonals@weak: fallenden Diagonalen
  word.few ways: Wenige Möglichkeiten
  word.fifth: fünfte
  word.filling a pocket: Nische füllen
  word.finished run: Fertige Gruppe
  word.finishing a ship: Schiff vollenden
  word.first: erste
  word.first digit: Erste Ziffer
  word.first letter: Erster Buchstabe
  word.first shaded run: Erste gefärbte Gruppe
  word.first three: die ersten drei
  word.first-letters: Erste Buchstaben
  word.fitting: Einpassen
  word.fitting a line: Reihe einpassen
  word.fitting blocks: Blöcke einpassen
  word.five: fünf
  word.fleet: Flotte
  word.four: vier
  word.fours: Vierer
  word.fourth: vierte
  word.frame sums: Randsummen
  word.friendly cell: freundliches Feld
  word.friendly cells: Freundliche Felder
  word.full loop: Voller Rundweg
  word.full rank: Rangfolge
  word.full rank with ties: Rangfolge mit Gleichstand
  word.full room: Voller Raum
  word.galaxy: Galaxie
  word.gap: Lücke
  word.gap too small: Zu kleine Lücke
  word.gaps: Lücken
  word.given: Vorgabe
  word.given@dem: der Vorgabe
  word.given@den: die Vorgabe
  word.given@nom: die Vorgabe
  word.givens: Vorgaben
  word.global entropy: Globale Entropie
  word.global modular: Global modular
  word.grass: Gras
  word.grass cell: Grasfeld
  word.grass cells: Grasfelder
  word.grass cells@dat: Grasfeldern
  word.greater-than killer: Vergleichs-Killer
  word.grey: grau
  word.grey cell: graues Feld
  word.grey cell@dem: dem grauen Feld
  word.grey cell@den: das graue Feld
  word.grey cell@nom: das graue Feld
  word.grey dot: grauer Punkt
  word.grey dot@dem: dem grauen Punkt
  word.grey dot@den: den grauen Punkt
  word.grey dot@nom: der graue Punkt
  word.grey dots: Graue Punkte
  word.growing a region: Wachsender Bereich
  word.half domino: Halbes Domino
  word.halver: Halbierer
  word.halvers: Halbierer
  word.halvers@dat: Halbierern
  word.here: hier
  word.hidden buildings: Verdeckte Häuser
  word.hidden pair: Verstecktes Paar
  word.hidden quad: Versteckter Vierer
  word.hidden single: Versteckter Einer
  word.hidden skyscrapers: Verdeckte Hochhäuser
  word.hidden triple: Versteckter Dreier
  word.high and low sides: Groß und klein im Wechsel
  word.higher and lower neighbours: Größere und kleinere Nachbarn
  word.highest of four: Größte von vier
  word.hole: Loch
  word.hole@dem: dem Loch
  word.hole@den: das Loch
  word.hole@nom: das Loch
  word.horizontally: waagerecht
  word.index and place: Zeiger und Platz
  word.inequalities: Ungleichungen
  word.inequality: Ungleichung
  word.inequality signs: Ungleichheitszeichen
  word.inside: innerhalb
  word.inside and outside: Innen und außen
  word.island: Insel
  word.island-in-each: Eine Insel je Raum
  word.island@dem: der Insel
  word.island@den: die Insel
  word.island@nom: die Insel
  word.islands: Inseln
  word.islands-apart: Inseln getrennt
  word.islands-joined: Inseln verbunden
  word.isolation: Isolation
  word.it: es
  word.it@line: sie
  word.it@loop: er
  word.jellyfish: Jellyfish
  word.joined: verbunden
  word.joined digits: Verbundene Ziffern
  word.joining a cell to its dot: Anschluss an den Punkt
  word.joins-pairs: Paare verbinden
  word.just enough room: Gerade genug Platz
  word.killer cages: Killer-Käfige
  word.killer products: Killer-Produkte
  word.kinds-alternate: Mond und Sonne im Wechsel
  word.knave: Schurke
  word.knaves: Schurken
  word.knight: Ritter
  word.knights: Ritter
  word.knights@dat: Rittern
  word.lacking digit: Fehlende Ziffer
  word.land: Land
  word.land cell: Landfeld
  word.land cells: Landfelder
  word.land cells@dat: Landfeldern
  word.last: letzte
  word.last cell: Letztes Feld
  word.last cells: Letzte Felder
  word.last of a digit: Die Letzte ihrer Art
  word.last place: Letzter Platz
  word.last run: Letzte Gruppe
  word.least and greatest sums: Kleinste und größte Summe
  word.leaving room: Platz lassen
  word.left: links
  word.left end: linke Schiffsende
  word.left end@dat: linken Schiffsende
  word.left@way: nach links
  word.less room: weniger Platz
  word.line: Linie
  word.line count: Randzahl
  word.line count@dem: der Randzahl
  word.line count@den: die Randzahl
  word.line count@nom: die Randzahl
  word.line into a 1: Linie an einer 1
  word.line into a 3: Linie an einer 3
  word.line of numbers: Zahlenreihe
  word.line of sight: Sichtlinie
  word.line out of a corner: Linie aus einer Ecke
  word.lines: Linien
  word.listed digits: Genannte Ziffern
  word.little killer: Kleiner Killer
  word.lockout line: Aussperrlinie
  word.lockout line@dem: der Aussperrlinie
  word.lockout line@den: die Aussperrlinie
  word.lockout line@nom: die Aussperrlinie
  word.lockout lines: Aussperrlinien
  word.look and say: Sieh und sag
  word.loop: Rundweg
  word.loop avoidance: Ringe vermeiden
  word.loop consecutive: Nachbarzahlen auf dem Rundweg
  word.loop dutch whispers: Holländisch flüsternder Rundweg
  word.loop multiples: Vielfache auf dem Rundweg
  word.loop parity: Parität auf dem Rundweg
  word.loop whispers: Flüsternder Rundweg
  word.loop-visits-unshaded: Rundweg durch alle ungefärbten Felder
  word.lunchboxes: Brotdosen
  word.magic centre: Magische Mitte
  word.magic square: magisches Quadrat
  word.magic square@dem: dem magischen Quadrat
  word.magic square@den: das magische Quadrat
  word.magic square@nom: das magische Quadrat
  word.magic squares: Magische Quadrate
  word.matching cells: Gleiche Felder
  word.maximum: Maximum
  word.maximum@dem: dem Maximum
  word.maximum@den: das Maximum
  word.maximum@nom: das Maximum
  word.meeting at a 0: Treffen in einer 0
  word.middle part: Mittelstück
  word.mine: Mine
  word.mine total: Minenzahl
  word.mines: Minen
  word.minimum: Minimum
  word.minimum@dem: dem Minimum
  word.minimum@den: das Minimum
  word.minimum@nom: das Minimum
  word.misses: meidet
  word.missing tallest: Fehlendes höchstes Haus
  word.modular lines: Modulare Linien
  word.moon: Mond
  word.moon or sun: Mond oder Sonne
  word.moon@dem: dem Mond
  word.moon@den: den Mond
  word.moon@nom: der Mond
  word.moon@none: keinen Mond
  word.nabner: Nabner
  word.naked pair: Nacktes Paar
  word.naked quad: Nackter Vierer
  word.naked single: Nackter Einer
  word.naked triple: Nackter Dreier
  word.needed digit: Nötige Ziffer
  word.negated shading: Negierende Färbung
  word.negator: Negierer
  word.negators: Negierer
  word.negators@dat: Negierern
  word.neighbour sums: Nachbarsummen
  word.neighbouring numbers: Benachbarte Zahlen
  word.neighbours-differ-in-size: Nachbarn verschieden groß
  word.nested bends: Geschachtelte Knicke
  word.never-touch: Keine Berührung
  word.nine: neun
  word.no: keine
  word.no 2×2: Kein 2×2
  word.no U-turn: Keine Kehre
  word.no detour: Kein Umweg
  word.no dot: kein Punkt
  word.no four in line: Keine vier in Folge
  word.no free partner: Kein freier Partner
  word.no hidden zero: Keine versteckte Null
  word.no middle digit: Keine mittlere Ziffer
  word.no other ratios: Keine weiteren Verhältnisse
  word.no other v: Kein weiteres V
  word.no other x: Kein weiteres X
  word.no other x or v: Kein weiteres X oder V
  word.no plain 2×2: Kein einfarbiges 2×2
  word.no room for a domino: Kein Platz für ein Domino
  word.no room to turn: Kein Platz zum Abbiegen
  word.no ship fits: Kein Schiff passt
  word.no touching: Keine Berührung
  word.no-branches: Keine Abzweige
  word.no-circuits: Keine Ringe
  word.no-four-in-line: Keine vier in Folge
  word.no-plain-blocks: Kein einfarbiges 2×2
  word.no-pools: Kein 2×2
  word.no-triples: Keine drei in Folge
  word.no@df: keinen
  word.no@dm: keinen
  word.non-consecutive: Keine Nachbarzahlen
  word.none: keines
  word.not a doubler: kein Verdoppler
  word.not a halver: kein Halbierer
  word.not a negator: kein Negierer
  word.not a nullifier: kein Nuller
  word.not a tripler: kein Verdreifacher
  word.not doublers: keine Verdoppler
  word.not halvers: keine Halbierer
  word.not joined: nicht verbunden
  word.not negators: keine Negierer
  word.not nullifiers: keine Nuller
  word.not triplers: keine Verdreifacher
  word.nullifier: Nuller
  word.nullifiers: Nuller
  word.nullifiers@dat: Nullern
  word.number: Zahl
  word.number in a corner: Zahl in der Ecke
  word.number of letters: Buchstabenzahl
  word.number of stars: Sternzahl
  word.number-is-area: Zahl gleich Fläche
  word.number-is-size: Zahl gleich Größe
  word.number@dem: der Zahl
  word.number@den: die Zahl
  word.number@nom: die Zahl
  word.numbered room: Zimmernummer
  word.numbered rooms: Zimmernummern
  word.numbers around: Zahlen ringsum
  word.numbers in sight: Zahlen mit Ausblick
  word.odd: ungerade
  word.odd neighbours: Ungerade Nachbarn
  word.odd@title: Ungerade
  word.odd in the box: Ungerade im Block
  word.offset pairs: Versetzte Paare
  word.on a path: auf einem Weg
  word.on the loop: auf dem Rundweg
  word.one: eins
  word.one more to see: Nur noch eines sichtbar
  word.one of its corners: eine ihrer Ecken
  word.one of its corners@dat: einer ihrer Ecken
  word.one of two is shaded: Eines von zweien ist gefärbt
  word.one to spare: Nur eine entbehrlich
  word.one way out: Einziger Ausweg
  word.one-cell ship: Einerschiff
  word.one-kind-in-each-room: Eine Art je Raum
  word.one@df: einer
  word.one@dm: einem
  word.one@f: eine
  word.one@m: einen
  word.one@n: ein
  word.only light: Einziges Licht
  word.only neighbour: Einziger Nachbar
  word.only number: Einzige Zahl
  word.only one dot fits: Nur ein Punkt passt
  word.only one galaxy reaches: Nur eine Galaxie reicht hin
  word.only one neighbour: Nur ein Nachbar
  word.only one number reaches: Nur eine Zahl reicht hin
  word.only one place: Nur ein Platz
  word.only route: Einziger Weg
  word.open: offen
  word.open side: offene Seite
  word.open sides: offene Seiten
  word.open sides@dat: offenen Seiten
  word.open sides@weak: offenen Seiten
  word.ordinary cell: gewöhnliches Feld
  word.ordinary cells: gewöhnliche Felder
  word.ordinary cells@dat: gewöhnlichen Feldern
  word.ordinary cells@weak: gewöhnlichen Felder
  word.out of reach: Außer Reichweite
  word.outside: außerhalb
  word.overlap: Überlappung
  word.packing: Packen
  word.pair: Paar
  word.pairing: Zuordnung
  word.pairs on a dot: Paare an einem Punkt
  word.palindromes: Palindrome
  word.parity: Parität
  word.parity dots: Paritätspunkte
  word.parity in cages: Parität in Käfigen
  word.parity lines: Paritätslinien
  word.partners on a line: Partner auf einer Linie
  word.parts-as-shown: Vorgegebene Schiffsteile
  word.pea line: Split-Pea-Linie
  word.pea line@dem: der Split-Pea-Linie
  word.pea line@den: die Split-Pea-Linie
  word.pea line@nom: die Split-Pea-Linie
  word.pearl: Perle
  word.pearl at the edge: Perle am Rand
  word.pearl@dem: der Perle
  word.pearl@den: die Perle
  word.pearl@nom: die Perle
  word.pearls: Perlen
  word.placing: Platzieren
  word.plain black cell: schwarzes Feld
  word.plain black cell@dem: dem schwarzen Feld
  word.plain black cell@den: das schwarze Feld
  word.plain black cell@nom: das schwarze Feld
  word.point number: Zahl
  word.point number@dem: der Zahl
  word.point number@den: die Zahl
  word.point number@nom: die Zahl
  word.pointing: Verweis
  word.pointing from a clue: Verweis aus einem Hinweis
  word.product arrows: Produktpfeile
  word.product cages: Produktkäfige
  word.product lines: Produktlinien
  word.quadruple: Quadrupel
  word.quadruple@dem: dem Quadrupel
  word.quadruple@den: das Quadrupel
  word.quadruple@nom: das Quadrupel
  word.quadruples: Quadrupel
  word.ratio dots: Verhältnispunkte
  word.reach of a clue: Reichweite eines Hinweises
  word.reaching out: Anschluss suchen
  word.rectangle: Rechteck
  word.rectangles: Rechtecke
  word.region: Bereich
  word.region ahead: Bereich voraus
  word.region arrows: Bereichspfeile
  word.region counts: Bereichszahlen
  word.region sum lines: Bereichssummenlinien
  word.region views: Ausblicke im Bereich
  word.region@none: keinem Bereich
  word.region@some: einem Bereich
  word.regions: Bereiche
  word.regions nearby: Bereiche ringsum
  word.rellik cages: Rellik-Käfige
  word.renban: Renban
  word.renban range: Renban-Spanne
  word.repeat in a corner: Doppel in der Ecke
  word.right: rechts
  word.right end: rechte Schiffsende
  word.right end@dat: rechten Schiffsende
  word.right@way: nach rechts
  word.ring clue: Hinweis
  word.ring clue@dem: dem Hinweis
  word.ring clue@den: den Hinweis
  word.ring clue@nom: der Hinweis
  word.rising (/): steigend (/)
  word.rising diagonal: steigende Diagonale
  word.rising diagonal@title: Steigende Diagonale
  word.rising diagonals: steigende Diagonalen
  word.rising diagonals@dat: steigenden Diagonalen
  word.rising diagonals@weak: steigenden Diagonalen
  word.room: Raum
  word.room before the highest: Platz vor der Größten
  word.room between the circles: Platz zwischen den Kreisen
  word.room for a rectangle: Platz für ein Rechteck
  word.room for listed digits: Platz für genannte Ziffern
  word.room for the longest ship: Platz für das längste Schiff
  word.room number: Raumzahl
  word.room number@dem: der Raumzahl
  word.room number@den: die Raumzahl
  word.room number@nom: die Raumzahl
  word.room to climb: Platz zum Steigen
  word.room to grow: Platz zum Wachsen
  word.room-counts: Anzahl je Raum
  word.room@dem: dem Raum
  word.room@den: den Raum
  word.room@nom: der Raum
  word.rooms: Räume
  word.round the polygon: Rund um das Vieleck
  word.round the rim: Am Rand entlang
  word.routes through a room: Wege durch einen Raum
  word.row: Zeile
  word.row indexer: Zeilenzeiger
  word.row indexer@dem: dem Zeilenzeiger
  word.row indexer@den: den Zeilenzeiger
  word.row indexer@nom: der Zeilenzeiger
  word.row indexers: Zeilenzeiger
  word.row@none: keiner Zeile
  word.row@some: einer Zeile
  word.rows-and-columns: Zeilen und Spalten
  word.rule of 45: 45er-Regel
  word.rule of 45 over several units: 45er-Regel über mehrere Einheiten
  word.run of signs: Zeichenkette
  word.run-lengths: Gruppenlängen
  word.run-sums: Summen der Reihen
  word.runs: Gruppen
  word.runs-cross-one-wall: Höchstens eine Wand
  word.runs-in-rings: Gruppen ringsum
  word.safe: sicher
  word.safe cell: sicheres Feld
  word.safe cells: sichere Felder
  word.safe cells@dat: sicheren Feldern
  word.safe cells@weak: sicheren Felder
  word.same difference lines: Linien gleicher Differenz
  word.same digits: Gleiche Ziffern
  word.same domino either way: So oder so derselbe Stein
  word.same parity lines: Linien gleicher Parität
  word.same shape: Gleiche Form
  word.same sums: Dieselben Summen
  word.sandwich: Sandwich
  word.sandwich crusts: Sandwich-Scheiben
  word.sandwich filling: Sandwich-Belag
  word.sea: Meer
  word.sea cell: Meerfeld
  word.sea cells: Meerfelder
  word.sea cells@dat: Meerfeldern
  word.second: zweite
  word.sequence lines: Folgenlinien
  word.seven: sieben
  word.seventh: siebte
  word.shaded: gefärbt
  word.shaded cell: gefärbtes Feld
  word.shaded cell@dem: dem gefärbten Feld
  word.shaded cell@den: das gefärbte Feld
  word.shaded cell@nom: das gefärbte Feld
  word.shaded cells: gefärbte Felder
  word.shaded cells@dat: gefärbten Feldern
  word.shaded cells@title: Gefärbte Felder
  word.shaded cells@weak: gefärbten Felder
  word.shaded consecutive: Gefärbte Nachbarzahlen
  word.shaded dutch whispers: Gefärbtes holländisches Flüstern
  word.shaded loop: Gefärbter Ring
  word.shaded multiples: Gefärbte Vielfache
  word.shaded outside: Außen gefärbt
  word.shaded parity: Gefärbte Parität
  word.shaded sums: Gefärbte Summen
  word.shaded whispers: Gefärbtes Flüstern
  word.shaded-apart: Gefärbte Felder getrennt
  word.shaded-connected: Gefärbte Felder zusammenhängend
  word.shaded-reach-edge: Gefärbte Felder erreichen den Rand
  word.shaded@akk: ein gefärbtes Feld
  word.shaded@subject: ein gefärbtes Feld
  word.shading: Färbung
  word.shading arrows: Färbungspfeile
  word.shared cell: Gemeinsames Feld
  word.ship cell: Schiffsfeld
  word.ship cells: Schiffsfelder
  word.ship cells@dat: Schiffsfeldern
  word.ship part: Schiffsteil
  word.ship part@dem: dem Schiffsteil
  word.ship part@den: das Schiffsteil
  word.ship part@nom: das Schiffsteil
  word.ships-apart: Schiffe getrennt
  word.short look-ahead: kurzer Vorausblick
  word.signs: Zeichen
  word.single loop: Ein einziger Rundweg
  word.single-loop: Ein einziger Rundweg
  word.six: sechs
  word.sixth: sechste
  word.sizes differ: Verschiedene Größen
  word.skipped rooms: Ausgelassene Räume
  word.skyscrapers: Hochhäuser
  word.slow thermometers: Langsame Thermometer
  word.small regions: Kleine Bereiche
  word.small room: Kleiner Raum
  word.snake: Schlange
  word.so-many-in-each: Überall gleich viele
  word.spacing: Abstand
  word.split peas: Split Peas
  word.staircase: Treppe
  word.star: Stern
  word.stars: Sterne
  word.stars@dat: Sternen
  word.sum cages: Summenkäfige
  word.sum dots: Summenpunkte
  word.sum lines: Summenlinien
  word.sums taken together: mehrere Summen zusammen
  word.sun: Sonne
  word.sun@dem: der Sonne
  word.sun@den: die Sonne
  word.sun@nom: die Sonne
  word.sun@none: keine Sonne
  word.sun@room: Sonnen
  word.supposition: Annahme
  word.swordfish: Swordfish
  word.symmetric-about-dots: Punktsymmetrie
  word.taking turns: Im Wechsel
  word.tallest first: Das Höchste zuerst
  word.target: Zielzahl
  word.target combinations: Kombinationen zur Zielzahl
  word.target@dem: der Zielzahl
  word.target@den: die Zielzahl
  word.target@nom: die Zielzahl
  word.targets: Zielzahlen
  word.ten: zehn
  word.tent: Zelt
  word.tent-for-each-tree: Ein Zelt je Baum
  word.tents: Zelte
  word.tents@dat: Zelten
  word.tetromino-in-each: Ein Tetromino je Raum
  word.the candidates already struck: die schon gestrichenen Kandidaten
  word.the candidates already struck@dat: den schon gestrichenen Kandidaten
  word.the counting circles: die Zählkreise
  word.the counting circles@dat: den Zählkreisen
  word.the falling diagonal: die fallende Diagonale
  word.the falling diagonal@dat: der fallenden Diagonale
  word.the first: Ersteres
  word.the grid: das Gitter
  word.the grid@dat: dem Gitter
  word.the loop: der Rundweg
  word.the loop also: der Rundweg
  word.the loop@akk: den Rundweg
  word.the loop@dat: dem Rundweg
  word.the other cells: die anderen Felder
  word.the other cells@dat: den anderen Feldern
  word.the rising diagonal: die steigende Diagonale
  word.the rising diagonal@dat: der steigenden Diagonale
  word.the same few digits: Dieselben wenigen Ziffern
  word.the second: Letzteres
  word.the set of dashed circles: die Menge der gestrichelten Kreise
  word.the set of dashed circles@dat: der Menge der gestrichelten Kreise
  word.thermometer: Thermometer
  word.thermometer range: Thermometer-Spanne
  word.thermometer@dem: dem Thermometer
  word.thermometer@den: das Thermometer
  word.thermometer@nom: das Thermometer
  word.thermometers: Thermometer
  word.third: dritte
  word.three: drei
  word.three corners: Drei Ecken
  word.three in a line: Drei in Folge
  word.three white pearls: Drei weiße Perlen
  word.tight corner: Enge Ecke
  word.to the left: nach links
  word.to the right: nach rechts
  word.too large to be true: Zu groß, um wahr zu sein
  word.top: oben
  word.top end: obere Schiffsende
  word.top end@dat: oberen Schiffsende
  word.top left: oben links
  word.top right: oben rechts
  word.top-left: oben links
  word.top-right: oben rechts
  word.total: Gesamtzahl
  word.total lines: Gesamtsummenlinien
  word.touching-shapes-differ: Angrenzende Formen verschieden
  word.tree: Baum
  word.tree@dem: dem Baum
  word.tree@den: den Baum
  word.tree@nom: der Baum
  word.triangle: Dreieck
  word.triangles: Dreiecke
  word.triangles@dat: Dreiecken
  word.triangular product: Dreiecksprodukt
  word.tripler: Verdreifacher
  word.triplers: Verdreifacher
  word.triplers@dat: Verdreifachern
  word.trying a rectangle: Rechteck probieren
  word.trying combinations: Kombinationen probieren
  word.twelve: zwölf
  word.twice: doppelt
  word.twin-blocks: Zwillingsblöcke
  word.two: zwei
  word.two cells left: Zwei Felder übrig
  word.two clues: Zwei Hinweise
  word.two neighbours: Zwei Nachbarn
  word.two rooms: Zwei Räume
  word.two ways out: Zwei Ausgänge
  word.unique combination: Eindeutige Kombination
  word.unique lines: Linien ohne Wiederholung
  word.unmarked neighbours: Unmarkierte Nachbarn
  word.unshaded: ungefärbt
  word.unshaded area: Ungefärbte Fläche
  word.unshaded cell: ungefärbtes Feld
  word.unshaded cell@dem: dem ungefärbten Feld
  word.unshaded cell@den: das ungefärbte Feld
  word.unshaded cell@nom: das ungefärbte Feld
  word.unshaded cells: ungefärbte Felder
  word.unshaded cells@dat: ungefärbten Feldern
  word.unshaded cells@title: Ungefärbte Felder
  word.unshaded cells@weak: ungefärbten Felder
  word.unshaded-connected: Ungefärbte Felder zusammenhängend
  word.unshaded-distinct: Ungefärbte Zahlen verschieden
  word.unshaded@subject: ein ungefärbtes Feld
  word.unused: ungenutzt
  word.unused side: ungenutzte Seite
  word.unused sides: ungenutzte Seiten
  word.unused sides@dat: ungenutzten Seiten
  word.unused sides@weak: ungenutzten Seiten
  word.unused step: ungenutzter Schritt
  word.unused steps: ungenutzte Schritte
  word.unused steps@dat: ungenutzten Schritten
  word.unused steps@weak: ungenutzten Schritte
  word.up: nach oben
  word.upward: nach oben
  word.value indexing: Wertzeiger
  word.variety arrows: Vielfaltspfeile
  word.variety cages: Vielfaltskäfige
  word.vaults: Tresore
  word.vertically: senkrecht
  word.views: Ausblicke
  word.visits: besucht
  word.visits-beside-walls: An Wänden
  word.visits-open-cells: Alle freien Felder
  word.wall: Wand
  word.wall@dem: der Wand
  word.wall@den: die Wand
  word.wall@nom: die Wand
  word.walls: Wände
  word.water: Wasser
  word.water cell: Wasserfeld
  word.water cells: Wasserfelder
  word.water cells@dat: Wasserfeldern
  word.way out across a wall: Ausgang durch eine Wand
  word.way to the edge: Weg zum Rand
  word.wherever the ship lies: Wo das Schiff auch liegt
  word.whisper dots: Flüsterpunkte
  word.whispers: Flüsterlinien
  word.white: weiß
  word.white cell: weißes Feld
  word.white cells: weiße Felder
  word.white cells@dat: weißen Feldern
  word.white cells@weak: weißen Felder
  word.white circle: weißer Kreis
  word.white circles: weiße Kreise
  word.white circles@dat: weißen Kreisen
  word.white circles@weak: weißen Kreise
  word.white dot: weißer Punkt
  word.white dot@dem: dem weißen Punkt
  word.white dot@den: den weißen Punkt
  word.white dot@nom: der weiße Punkt
  word.white dots: Weiße Punkte
  word.white-pearls: Weiße Perlen
  word.white-rectangles: Weiße Rechtecke
  word.whole line: Ganze Reihe
  word.whole-fleet: Ganze Flotte
  word.x-sum lengths: Längen von X-Summen
  word.x-sums: X-Summen
  word.x-wing: X-Wing
  word.xv: XV
  word.yin-yang: Yin-Yang
  word.zipper lines: Reißverschlüsse
  x-sum.demands: für {clue:@akk} gibt die nächste Ziffer an, wie viele Ziffern zusammen {value} ergeben
  x-sum.sets: mit dieser Ziffer vorn kann die Summe nur {sums} sein
  x-sum.sizes: nur Summen aus {sizes:or} Ziffern passen
  xv.called: das {value} zwischen {cells}
  xv.called@an: am {value} zwischen {cells}
  xv.called@dat: dem {value} zwischen {cells}
  xv.demands: die Ziffern {clue:@an} haben die Summe {xv}
  xy-wing: 'XY-Wing: {pivot}'
  xy-wing.cases: 'ist es {x}, so gilt: {a:capital}; ist es {y}, so gilt: {b:capital}'
  zero.broken: in {units:@dat} fehlt jeweils die {digit}, doch sie treffen sich in einer 0 in {cell}
  zero.clash: in {units:@dat} fehlt jeweils die {digit}, also können sie sich nicht in einer 0 treffen
  zero.confined: 'die 0 von {box:@dat} steht in {places} und damit in {line:@dat}: Den beiden fehlen verschiedene Ziffern'
  zero.demand: in Zeile, Spalte und {region} einer 0 fehlen drei verschiedene Ziffern
  zero.held: 'außerhalb von {this:@dat} hat {other} keinen Platz für eine {digits:or}: Eine solche Ziffer steht in der Überschneidung oder fehlt in {other:@dat}'
  zero.known: '{known}, also gilt: {facts:capital}'
  zero.meet: '{units} treffen sich in der 0 in {cell}, also fehlen ihnen verschiedene Ziffern'
  zero.rule: die Regel für eine 0 in {cell}
  zero.rule@dat: der Regel für eine 0 in {cell}
  zero.too-few: '{units} treffen sich in einer 0 in {cell}, doch ihre fehlenden Ziffern können nicht alle verschieden sein'
  zipper.called: der Reißverschluss bei {first}
  zipper.called@akk: den Reißverschluss bei {first}
  zipper.called@dat: dem Reißverschluss bei {first}
  zipper.demands: auf {clue:@dat} {odd|ergeben|haben} Ziffern mit gleichem Abstand zur Mitte {odd|zusammen die mittlere Ziffer|dieselbe Summe}
