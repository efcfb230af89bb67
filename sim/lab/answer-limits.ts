// In characters. The page keeps to these, and the server refuses more.
export const MAX_ANSWER_LENGTH = 2000;
export const MAX_QUESTION_LENGTH = 300;
