import type { Article } from "./article.ts";

export const ARTICLES: Article[] = [];
