#include "core/formats/record_rules.h"

#include "core/formats/board_hints.h"

namespace lowbit {
namespace {

/// Gives the puzzle other rules. The board's size must be the same, and its symbols stay.
void moveToBoard(Puzzle& puzzle, const Board& rules) {
    const Board board = rules.withSymbols(puzzle.position.board().symbols());
    puzzle.position.clues = puzzle.position.clues.on(board);
    puzzle.position.entries = puzzle.position.entries.on(board);
    for (Bookmark& bookmark : puzzle.bookmarks)
        bookmark.entries = bookmark.entries.on(board);
}

void applyRules(Record& record, Rules rules, LineNumber line) {
    const Board& board = record.puzzle.position.board();
    if (rules == board.rules() || (record.error && !isMendedByRegions(*record.error)))
        return;
    const std::optional<Board> other = Board::of(board.size(), rules);
    if (rules == Rules::Jigsaw)
        record.error = {ReadError::Cause::NotClassic, line, 0, jigsaw};
    else if (board.rules() == Rules::Jigsaw)
        record.error = {ReadError::Cause::NotClassic, line, 0, keywordOf(rules) + " jigsaw"};
    else if (!other)
        record.error = {ReadError::Cause::RulesForOtherSize, record.lines.first, board.size(),
                        keywordOf(rules)};
    else
        moveToBoard(record.puzzle, *other);
}

} // namespace

bool isMendedByRegions(const ReadError& error) {
    using enum ReadError::Cause;
    return error.cause == PieceOfClassic || error.cause == RulesForOtherSize ||
           (error.cause == NotClassic && error.text == jigsaw);
}

void RecordRules::applyTo(Record& record) {
    const std::optional<VariantSign> above = variants_.signFor(record.lines.first);
    const std::optional<VariantSign>& sign = signBeside_ ? signBeside_ : above;
    const std::optional<Rules> named = sign ? rulesNamed(sign->name) : std::nullopt;
    // In three cases a sign only gives a remark: the variant is just mentioned in a sentence; the
    // user named the layout to read, as with --read-as; or this is an .sdk record, because a saved
    // game must open even if its title is "Killer Sudoku".
    const bool isBinding = sign && sign->kind != VariantSign::Kind::Mention &&
                           record.layout != Layout::Sdk && !isLayoutNamed_;
    named_ = isBinding ? named : std::nullopt;
    if (isBinding && !named) {
        record.error = {ReadError::Cause::NotClassic, sign->line, 0, sign->name};
        return;
    }
    if (record.statesRules)
        return;
    if (named_)
        applyRules(record, *named_, sign->line);
    else if (record.puzzle.position.board().rules() == Rules::Classic)
        applyRules(record, chosen_, record.lines.first);
    if (!sign || record.error)
        return;
    if (named != record.puzzle.position.board().rules())
        heldRemarks_.push_back({Remark::Kind::Variant, sign->line, sign->name});
    else if (isBinding && !signBeside_ && named != Rules::Jigsaw && named != chosen_)
        heldRemarks_.push_back({Remark::Kind::NamedRules, sign->line, sign->name});
}

void RecordRules::applyRegions(Record& record, const Board::Regions& regions, LineNumber line) {
    const std::optional<Board> board = Board::jigsaw(regions);
    record.error.reset();
    if (board)
        moveToBoard(record.puzzle, *board);
    else
        record.error = {ReadError::Cause::TooManyRegions, line};
    applyRules(record, named_.value_or(Rules::Jigsaw), line);
    std::erase_if(heldRemarks_, [](const Remark& remark) {
        return remark.kind == Remark::Kind::SmallBoard || rulesNamed(remark.text) == Rules::Jigsaw;
    });
}

void RecordRules::releaseRemarks(Remarks& remarks) {
    for (const Remark& remark : heldRemarks_)
        remarks.add(remark.kind, remark.line, remark.text);
    heldRemarks_.clear();
}

} // namespace lowbit
