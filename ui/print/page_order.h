#pragma once

#include <vector>

class QPrinter;

namespace lowbit {

/// The pages to send to the printer, in order and from 1. Qt's print dialog only records the
/// range, the order and the copies that were asked for, and leaves them to the program.
///
/// It takes the range out of the options for the print server, which would apply it again.
std::vector<int> takePageOrder(QPrinter& printer, int pageCount);

} // namespace lowbit
