#pragma once

#include "core/wording/file_text.h"
#include "tests/support/puzzles.h"

/// Helpers for checking which puzzles, errors and remarks the file reader finds in a text.
namespace lowbit::accounts {

/// The regions of a jigsaw Sudoku, which has irregular regions in place of boxes. Each character is
/// the number of one cell's region, in reading order.
inline const QByteArray regions =
    "111122333111222333112222333444455666444555666445555666777888999777888999777888999";

inline QByteArray line(const Grid& grid) {
    return lineOf(grid) + '\n';
}

/// The puzzles, errors and remarks of a text, in a form that is easy to compare.
struct Account {
    std::vector<Puzzle> puzzles;
    QByteArray lines; ///< The clues of each puzzle, one puzzle on each line.
    QString errors;
    QString remarks;
};

inline Account accountOf(const QByteArray& text, const ReadOptions& options = {}) {
    Account account;
    Reader reader(text, options);
    while (const std::optional<Record> record = reader.next()) {
        if (record->error) {
            account.errors += FileText::describe(*record->error) + '\n';
            continue;
        }
        account.puzzles.push_back(record->puzzle);
        account.lines += line(record->puzzle.position.clues);
    }
    for (const Remark& remark : reader.remarks().list)
        account.remarks += FileText::describe(remark) + '\n';
    return account;
}

} // namespace lowbit::accounts
