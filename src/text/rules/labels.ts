// The labels that both games share, and finding a label by any of its words.
import { LABEL_LANGUAGES, type Labels, type TextFormat } from "../../rules/text-format.ts";

export const SHARED_LABELS: Labels = {
  game: ["Game", "Spiel", "Juego", "Jeu", "Gioco", "Jogo"],
  name: ["Name|My name|My name is|Character|Character name", "Name", "Nombre", "Nom", "Nome", "Nome"],
  description: ["Description", "Beschreibung", "Descripción", "Description", "Descrizione", "Descrição"],
  notes: ["Notes", "Notizen", "Notas", "Notes", "Note", "Notas"],
  secret: ["Secret|Secrets", "Geheimnis|Geheim", "Secreto", "Secret", "Segreto", "Segredo"],
  gm: [
    "GM only|GM|GM note|GM notes|GM's note|GM's notes|For the GM|DM only|DM|DM note|DM notes|Hidden|Private|Spoiler",
    "Nur SL|SL|SL-Notiz|SL-Notizen|Spielleitung|Spielleiter|Privat",
    "Solo DJ|DJ|Nota del DJ|Notas del DJ|Oculto|Privado",
    "MJ seulement|MJ|Note du MJ|Notes du MJ|Caché|Privé",
    "Solo GM|Master|Nota del GM|Note del GM|Nascosto|Privato",
    "Só o mestre|Mestre|Nota do mestre|Notas do mestre|Oculto|Privado",
  ],
  content: [
    "Content|Content note|Content warning|CW",
    "Inhalt|Inhaltshinweis",
    "Contenido",
    "Contenu",
    "Contenuto|Contenuti",
    "Conteúdo",
  ],
  picture: ["Picture|Image|Backdrop|Portrait", "Bild", "Imagen", "Image", "Immagine", "Imagem"],
  icon: ["Icon", "Symbol", "Icono", "Icône", "Icona", "Ícone"],
  guide: ["Guide", "Leitfaden", "Guía", "Guide", "Guida", "Guia"],
  person: ["Person|NPC", "Person|NSC", "Persona|PNJ", "Personne|PNJ", "Persona|PNG", "Pessoa|PdM"],
  people: ["People", "Personen", "Personas", "Personnes", "Persone", "Pessoas"],
  wants: [
    "Wants|Want|I want|Goal|My goal",
    "Will|Ziel",
    "Quiere|Meta",
    "Veut|Objectif",
    "Vuole|Obiettivo",
    "Quer|Objetivo",
  ],
  asset: ["Asset", "Mittel", "Recurso", "Ressource", "Mezzo", "Recurso"],
  held: ["held", "im Besitz", "en mano", "détenue", "in mano", "em mãos"],
  yes: ["yes", "ja", "sí", "oui", "sì", "sim"],
  no: ["no", "nein", "no", "non", "no", "não"],
};

/** Leaves out what people type in more than one way: letter case, accents, apostrophes and spacing. */
export const fold = (words: string): string =>
  /^[a-z]+(?: [a-z]+)?$/i.test(words) ? words.toLowerCase() : foldAny(words);

const foldAny = (words: string): string =>
  words
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’‘`´]/gu, "")
    .replaceAll("ß", "ss")
    .replaceAll("&", " and ")
    .replace(/\s+/g, " ")
    .trim();

export class Vocabulary {
  readonly #labels: Labels;
  readonly #byWord = new Map<string, Set<string>>();

  constructor(labels: Labels) {
    this.#labels = labels;
    for (const [label, languages] of Object.entries(labels)) {
      for (const word of languages.flatMap((words) => words.split("|")).map(fold))
        this.#byWord.set(word, (this.#byWord.get(word) ?? new Set<string>()).add(label));
    }
  }

  /** Gives the labels that these words can stand for. */
  meanings(words: string): string[] {
    return words ? [...(this.#byWord.get(fold(words)) ?? [])] : [];
  }

  find<Label extends string>(words: string, among: readonly Label[]): Label | undefined {
    const meanings = this.meanings(words);
    return meanings.length ? among.find((label) => meanings.includes(label)) : undefined;
  }

  /** A language that has no labels of its own gets the English. */
  word(label: string, language: string): string {
    const index = LABEL_LANGUAGES.findIndex((other) => other === language);
    return this.#labels[label]?.[Math.max(0, index)]?.split("|")[0] ?? label;
  }
}

export const SHARED_VOCABULARY = new Vocabulary(SHARED_LABELS);

const vocabularies = new WeakMap<TextFormat, Vocabulary>();

/** Gives the shared labels together with a game's own. */
export function vocabularyOf(format: TextFormat): Vocabulary {
  const vocabulary = vocabularies.get(format) ?? new Vocabulary({ ...SHARED_LABELS, ...format.labels });
  vocabularies.set(format, vocabulary);
  return vocabulary;
}
