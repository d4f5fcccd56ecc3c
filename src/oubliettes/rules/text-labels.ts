import type { Labels } from "../../rules/text-format.ts";

export const LABELS: Labels = {
  scene: ["Scene", "Szene", "Escena", "Scène", "Scena", "Cena"],
  delver: ["Delver", "Abenteurer|Abenteurerin", "Explorador|Exploradora", "Explorateur|Exploratrice", "Esploratore|Esploratrice", "Explorador|Exploradora"],
  casual: ["casual", "ruhig", "tranquila", "calme", "tranquilla", "tranquila"],
  dangerous: ["dangerous", "gefährlich", "peligrosa", "dangereuse", "pericolosa", "perigosa"],

  length: ["Length", "Länge", "Duración", "Durée|Longueur", "Durata|Lunghezza", "Duração"],
  odds: ["Odds", "Chancen", "Probabilidades", "Probabilités", "Probabilità", "Chances"],

  actions: ["Actions|Actions each", "Aktionen|Aktionen pro Figur", "Acciones|Acciones por cabeza", "Actions|Actions par tête", "Azioni|Azioni a testa", "Ações|Ações para cada"],
  hindrance: ["Hindrance|Hinderance", "Nachteil", "Desventaja", "Désavantage", "Svantaggio", "Desvantagem"],
  opening: ["Opening", "Gelegenheit", "Oportunidad", "Ouverture|Occasion", "Occasione", "Oportunidade"],
  failure: ["Failure|Fail", "Fehlschlag", "Fracaso", "Revers|Échec", "Sconfitta", "Fracasso"],
  draw: ["Draw|Tie", "Patt", "Empate", "Statu quo", "Pareggio", "Empate"],
  win: ["Win", "Sieg", "Triunfo", "Victoire", "Vittoria", "Vitória"],
  bigWin: ["BIG win|Bigwin|Big-win", "GROSSER Sieg", "GRAN triunfo", "GRANDE victoire", "GRANDE vittoria", "GRANDE vitória"],
  reward: ["Reward", "Belohnung", "Recompensa", "Récompense", "Ricompensa", "Recompensa"],
  kind: ["Kind|Type", "Art", "Tipo", "Type", "Tipo", "Tipo"],
  die: ["Die|Gives a die|Gives a second die", "Würfel", "Dado", "Dé", "Dado", "Dado"],

  skill: ["skill", "Fertigkeit", "habilidad", "talent", "abilità", "perícia"],
  possession: ["possession|equipment", "Ausrüstung", "equipo", "équipement", "equipaggiamento", "equipamento"],
  ally: ["Ally", "Verbündete|Verbündeter", "Aliado|Aliada", "Allié|Alliée", "Alleato|Alleata", "Aliado|Aliada"],
  ability: ["Ability", "Fähigkeit", "Capacidad", "Capacité", "Capacità", "Habilidade"],
  other: ["other", "anderes", "otra", "autre", "altro", "outra"],

  goodAt: ["Good at|I'm good at|I am good at|Im good at|Good|Skill|Bonus", "Gut in|Stärke", "Destaca en|Baza", "Point fort|Atout", "Punto forte", "Ponto forte|Trunfo"],
  badAt: ["Bad at|I'm bad at|I am bad at|Im bad at|Bad|Flaw|Weakness", "Schlecht in|Schwäche", "Flojea en|Defecto", "Point faible|Défaut", "Punto debole|Difetto", "Ponto fraco|Defeito"],
  carries: ["Carries|Thing|Has|I have|I carry|Item|Possession|Equipment", "Besitzt|Ausrüstung", "Lleva|Equipo", "Possède|Équipement", "Possiede|Equipaggiamento", "Carrega|Equipamento"],
  scar: ["Scar", "Narbe", "Cicatriz", "Cicatrice", "Cicatrice", "Cicatriz"],
  achieved: ["Achieved", "Erreicht", "Lograda", "Atteint", "Raggiunto", "Alcançado"],
};
