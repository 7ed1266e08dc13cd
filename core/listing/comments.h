#pragma once

#include "core/listing/code_listing.h"

namespace lowbit {

/// Returns the code of the language that the user reads, such as "en" or "zh". It selects the texts
/// that are kept in data files: the comments of the listings, and the lessons.
QString textLanguage();

/// Replaces each comment by its translation from resources/listings/comments_LANGUAGE.json, where
/// the key is the English comment as one line. A comment without a translation stays.
QString withTranslatedComments(const QString& code, Language language);

} // namespace lowbit
