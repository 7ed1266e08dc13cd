#include "core/wording/board_text.h"

#include <QLocale>

namespace lowbit {

QString BoardText::name(Unit unit) {
    const std::array patterns{tr("row %1"), tr("column %1"), tr("box %1")};
    return patterns.at(static_cast<std::size_t>(unit.kind())).arg(unit.position() + 1);
}

QString BoardText::name(Colour colour) {
    return std::array{tr("Green"), tr("Yellow"), tr("Orange"), tr("Pink"), tr("Purple"), tr("Blue")}
        .at(static_cast<std::size_t>(colour));
}

QString BoardText::list(QStringList items) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 and %2").arg(items.join(tr(", ")), last);
}

QString BoardText::number(std::uint64_t value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would omit separators.
    return locale.toString(qulonglong{value});
}

QString BoardText::clash(const Grid& grid) {
    for (const Unit unit : allUnits) {
        for (const Digit digit : DigitSet::all()) {
            const CellSet cells = grid.cellsWith(digit) & cellsOf(unit);
            if (cells.size() > 1)
                return tr("%1 stands more than once in %2, at %3")
                    .arg(name(digit), name(unit), listOf(cells));
        }
    }
    return {};
}

} // namespace lowbit
