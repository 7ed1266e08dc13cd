#pragma once

#include <vector>

class QPrinter;

namespace lowbit {

/// Returns the numbers of the pages to send to the printer, in order. The first page is 1. Qt's
/// print dialog only stores the page range, the page order and the number of copies that the user
/// asked for. The program has to apply these choices itself.
///
/// The function also removes the page range from the printer's options. Otherwise the operating
/// system would apply the range a second time.
std::vector<int> takePageOrder(QPrinter& printer, int pageCount);

} // namespace lowbit
