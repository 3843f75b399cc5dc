# German, model-translated.
words:
  by: von {author}
  rules: Regeln
  puzzles: Rätsel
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
  walk-abridged: Der ganze Lösungsweg hat {count} Schritte; die, die nur eine Idee wiederholen, sind gezeichnet, aber nicht beschrieben.
  walk-routine: 'Weiter auf dieselbe Weise: {ideas}.'
  hint-marks: Jedes Diagramm zeigt das Gitter nach seinen Schritten und markiert die benutzten Hinweise und Felder.
  walk-clues: Jedes Diagramm zeigt das Gitter nach seinen Schritten; die benutzten Hinweise sind eingekreist oder gepunktet umrandet.
  walk-lacking: In Klammern stehen die Ziffern, die in einer Zeile, Spalte oder einem Block noch die fehlende sein können. Die Blöcke sind in Lesereihenfolge nummeriert.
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
  walk-shading: Ein Punkt markiert ein Feld, das sicher {off} ist.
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
  variant.box-indexer.heading: Blockzeiger
  variant.box-indexer.text: Nummeriere die Stellen eines Blocks in Lesereihenfolge. Eine Ziffer mit B nennt die Stelle, an der in ihrem Block die Nummer der eigenen Stelle des markierten Feldes steht.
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
  variant.counts-around.heading: Zahlen ringsum
  variant.counts-around.text: Eine einfache Zahl ist ungefärbt und zählt die gefärbten Felder, die sie berühren, auch über Eck.
  variant.counts-in-sight.heading: Zahlen mit Ausblick
  variant.counts-in-sight.text: Eine einfache Zahl ist ungefärbt und zählt die Felder, die sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Gefärbte Felder versperren die Sicht.
  variant.diagonals.heading: Diagonalen
  variant.diagonals.text: Auch jede der beiden Hauptdiagonalen enthält jeden Buchstaben genau einmal.
  variant.difference.heading: Weiße Punkte
  variant.difference.more: Eine Zahl im Punkt nennt stattdessen die Differenz.
  variant.difference.text: Ziffern, die ein weißer Punkt verbindet, unterscheiden sich um {usual}.
  variant.difference.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
  variant.different-difference.heading: Linien verschiedener Differenzen
  variant.different-difference.text: Auf einer dreifachen Linie haben keine zwei Paare benachbarter Ziffern dieselbe Differenz.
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
  variant.equal-sum-cage.text: In einem Käfig mit = steht keine Ziffer doppelt. Alle diese Käfige haben dieselbe Summe.
  variant.equal-sum-cage.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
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
  variant.loop-multiples.heading: Vielfache auf dem Rundweg
  variant.loop-multiples.text: Von zwei Ziffern, die auf dem Rundweg aufeinanderfolgen, ist eine ein Vielfaches der anderen.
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
  variant.region-seen.heading: Ausblicke im Bereich
  variant.region-seen.text: Die Ziffer in einem Strichpunktkreis zählt die Felder, die sie in ihrer Zeile und Spalte sieht, ihr eigenes mitgezählt. Bereichsgrenzen versperren die Sicht.
  variant.region-sum.heading: Bereichssummenlinien
  variant.region-sum.text: Wo eine Linie aus großen Punkten einen {region} verlässt, beginnt ein neuer Abschnitt. Alle ihre Abschnitte haben dieselbe Summe.
  variant.region-sum.values: Hier zählen die Werte der Felder statt ihrer Ziffern.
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
  variant.same-digits-cage.heading: Gleiche Ziffern
  variant.same-digits-cage.more: Stücke mit demselben Buchstaben zählen als eine Fläche.
  variant.same-digits-cage.text: Alle Käfige mit S enthalten dieselben Ziffern, jede gleich oft, in beliebiger Anordnung.
  variant.sandwich.heading: Sandwich
  variant.sandwich.text: Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der {n} ihrer Zeile oder Spalte.
  variant.sequence-line.heading: Folgenlinien
  variant.sequence-line.text: Auf einer Perlenschnur steigen die Ziffern von einem Ende aus in gleichen Schritten an oder sind alle gleich.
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
  variant.shaded-sum.heading: Gefärbte Summen
  variant.shaded-sum.text: Die Zahl eines Käfigs mit G ist die Summe der Ziffern in seinen gefärbten Feldern.
  variant.shaded-whispers.heading: Gefärbtes Flüstern
  variant.shaded-whispers.text: Gefärbte Ziffern, die mit einer Seite aneinandergrenzen, unterscheiden sich um mindestens {least}.
  variant.shading.heading: Färbung
  variant.shading.more: Lass das Feld oben links ungefärbt.
  variant.shading.text: Färbe einige Felder. Ein gefärbtes Feld enthält eine Ziffer wie jedes andere.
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
