#pragma once

#include <QLocale>

class QObject;

namespace lowbit {

/// Translates Lowbit, and Qt's own dialogs, into the first of the locale's languages that Lowbit
/// supports. The translation lasts as long as `owner`.
void installTranslation(const QLocale& locale, QObject& owner);

} // namespace lowbit
