// The labels that both games share, and finding a label by any of its words.
import { LABEL_LANGUAGES, type Labels, type TextFormat } from "../../rules/text-format.ts";

const SHARED_LABELS: Labels = {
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
  author: ["Author", "Autor|Autorin", "Autor|Autora", "Auteur|Autrice", "Autore|Autrice", "Autor|Autora"],
  licence: ["Licence|License", "Lizenz", "Licencia", "Licence", "Licenza", "Licença"],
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

export const PRIVATE_LABELS = ["secret", "gm", "notes"];

/** The words of other languages that mean "for the GM" there, and something else in English. */
const FALSE_FRIENDS = ["sl", "dj", "mj", "master"];

/** The labels of one text: a game's and the shared ones, in English and in one other language. */
export class Vocabulary {
  readonly format: TextFormat;
  /** The position of the language in `LABEL_LANGUAGES`. */
  readonly #index: number;
  readonly #labels: Labels;
  readonly #byWord = new Map<string, Set<string>>();

  /** A language that has no labels of its own gets the English. With no language, all are understood. */
  constructor(format: TextFormat, language?: string) {
    this.format = format;
    this.#labels = { ...SHARED_LABELS, ...format.labels };
    this.#index = Math.max(
      0,
      LABEL_LANGUAGES.findIndex((other) => other === language),
    );
    for (const [label, languages] of Object.entries(this.#labels)) {
      for (const [index, synonyms] of languages.entries()) {
        const isLive = !language || !index || index === this.#index;
        for (const word of synonyms.split("|").map(fold)) {
          // A text can be in a language that its labels do not show, and what it marks as secret must stay so.
          const hides = (label === "secret" || label === "gm") && !FALSE_FRIENDS.includes(word);
          if (isLive || hides) this.#byWord.set(word, (this.#byWord.get(word) ?? new Set<string>()).add(label));
        }
      }
    }
  }

  /** Gives the labels that these words can stand for. */
  meanings(words = ""): string[] {
    return words ? [...(this.#byWord.get(fold(words)) ?? [])] : [];
  }

  find<Label extends string>(words: string | undefined, among: readonly Label[]): Label | undefined {
    const meanings = this.meanings(words);
    return meanings.length ? among.find((label) => meanings.includes(label)) : undefined;
  }

  word(label: string): string {
    return this.#labels[label]?.[this.#index]?.split("|")[0] ?? label;
  }
}

const vocabularies = new Map<string, Vocabulary>();

export function vocabularyOf(format: TextFormat, language?: string): Vocabulary {
  const key = `${format.id} ${language}`;
  const vocabulary = vocabularies.get(key) ?? new Vocabulary(format, language);
  vocabularies.set(key, vocabulary);
  return vocabulary;
}
