#include "ui/print/page_order.h"

#include <QPrintEngine>
#include <QPrinter>

namespace lowbit {
namespace {

/// Returns the page ranges that the user asked for, such as "1,3-5", and removes them from the
/// printer's options.
///
/// Qt's dialog stores the ranges among the options for CUPS, the printing system of Linux. These
/// options are one list of strings: name, value, name, value, and so on. The list is a property of
/// the print engine. Qt has no public constant for that property, so its number is written here.
QPageRanges takePageRanges(QPrinter& printer) {
    constexpr auto cupsOptionsKey = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(cupsOptionsKey).toStringList();
    const qsizetype name = options.indexOf("page-ranges");
    if (name < 0 || name + 1 == options.size())
        return printer.pageRanges();
    const QPageRanges ranges = QPageRanges::fromString(options[name + 1]);
    options.remove(name, 2);
    printer.printEngine()->setProperty(cupsOptionsKey, options);
    return ranges;
}

} // namespace

std::vector<int> takePageOrder(QPrinter& printer, int pageCount) {
    const QPageRanges ranges = takePageRanges(printer);
    std::vector<int> oneCopy;
    for (int page = 1; page <= pageCount; ++page)
        if (ranges.isEmpty() || ranges.contains(page))
            oneCopy.push_back(page);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(oneCopy);

    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    const int rounds = printer.collateCopies() ? copies : 1;
    std::vector<int> pages;
    for (int round = 0; round < rounds; ++round)
        for (const int page : oneCopy)
            pages.insert(pages.end(), static_cast<std::size_t>(copies / rounds), page);
    return pages;
}

} // namespace lowbit
