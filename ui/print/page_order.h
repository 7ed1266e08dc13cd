#pragma once

#include <vector>

class QPrinter;

namespace lowbit {

/// Returns the numbers of the pages to send to the printer, in order. The first page is 1. Qt's
/// print dialog only records the range, the order and the copies that the user asked for, and the
/// program has to apply them.
///
/// The function also removes the range from the printer's options, because the print server would
/// apply the range a second time.
std::vector<int> takePageOrder(QPrinter& printer, int pageCount);

} // namespace lowbit
