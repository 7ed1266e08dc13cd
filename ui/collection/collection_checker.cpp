#include "ui/collection/collection_checker.h"

#include <QDeadlineTimer>

namespace lowbit {
namespace {

constexpr RecordIndex verdictBatch = 4000;
constexpr RecordIndex gradeBatch = 1000;
constexpr RecordIndex changedBatch = 200;
constexpr int gradeMilliseconds = 100;

using Grading = PuzzleFacts::Grading;

std::vector<Givens> puzzlesOf(const Collection& records, RecordIndex first, RecordIndex end) {
    std::vector<Givens> puzzles;
    for (RecordIndex index = first; index < end; ++index)
        puzzles.push_back(records.givens(index));
    return puzzles;
}

std::vector<PuzzleFacts> verdictsOf(const std::vector<Givens>& puzzles,
                                    const Cancelled& cancelled) {
    std::vector<PuzzleFacts> facts;
    for (const Answer& answer : answersOf(puzzles, {.limit = 2, .cancelled = cancelled}))
        facts.push_back({verdictOf(puzzles[facts.size()].clues, answer)});
    return facts;
}

/// Finds the rating and the hardest technique of each puzzle, in order, until the deadline. The
/// slowest technique, nested chains (chains that contain other chains), is not tried. Returns the
/// facts of only the puzzles that were handled in time. The first puzzle is always handled.
std::vector<PuzzleFacts> withGrades(std::vector<PuzzleFacts> facts,
                                    const std::vector<Givens>& puzzles, const Cancelled& cancelled,
                                    QDeadlineTimer deadline) {
    std::size_t done = 0;
    for (; done < facts.size() && (done == 0 || !deadline.hasExpired()); ++done) {
        facts[done].grading = Grading::Done;
        if (facts[done].verdict == Verdict::Unique && puzzles[done].board().isClassic() &&
            !puzzles[done].clues.blanks().empty()) {
            facts[done].grade =
                gradeOf(puzzles[done], {.cancelled = cancelled, .useNestedChains = false});
            if (!facts[done].grade)
                facts[done].grading = Grading::AwaitsNestedChains;
        }
    }
    facts.resize(done);
    return facts;
}

} // namespace

CollectionChecker::CollectionChecker(const Document& document, QObject* parent)
    : QObject(parent), document_(&document) {
    progressTimer_.setSingleShot(true);
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, &CollectionChecker::progressed);
    connect(document_, &Document::sourceChanged, this, &CollectionChecker::restart);
    connect(document_, &Document::recordsAppended, this, &CollectionChecker::checkNext);
    connect(document_, &Document::changesChanged, this, [this] {
        checkChanged();
        checkNext();
    });
}

VerdictTally CollectionChecker::verdictTally() const {
    const Contents& contents = document_->contents();
    VerdictTally tally = recordVerdicts_;
    tally.unreadable = contents.source.records.unreadableCount();
    const auto discount = [&](RecordIndex index) {
        if (!contents.isReadable(index))
            --tally.unreadable;
        else if (const auto verdict = facts_.records.value(index).verdict)
            --tally.countOf(*verdict);
    };
    std::ranges::for_each(contents.changes.removed, discount);
    for (const RecordIndex index : contents.changes.puzzles.keys()) {
        discount(index);
        if (const std::optional<Verdict> verdict = factsOf(index).verdict)
            ++tally.countOf(*verdict);
    }
    return tally;
}

LevelCounts CollectionChecker::levelCounts() const {
    LevelCounts counts = recordLevels_;
    const auto discount = [&](RecordIndex index) {
        if (const auto level =
                index < quicklyGraded_ ? facts_.records[index].level() : std::nullopt)
            --counts.at(static_cast<std::size_t>(*level));
    };
    const Changes& changes = document_->contents().changes;
    std::ranges::for_each(changes.removed, discount);
    for (const RecordIndex index : changes.puzzles.keys()) {
        discount(index);
        if (const std::optional<Level> level = factsOf(index).level())
            ++counts.at(static_cast<std::size_t>(*level));
    }
    return counts;
}

bool CollectionChecker::hasAllVerdicts() const {
    return document_->source().complete && verdictCount() == document_->source().records.size();
}

void CollectionChecker::setPaused(bool paused) {
    paused_ = paused;
    recordsJob_.cancel();
    busy_ = false;
    checkNext();
    changedJob_.cancel();
    checkChanged();
    emit progressed();
}

void CollectionChecker::reportProgressSoon() {
    if (!progressTimer_.isActive())
        progressTimer_.start();
}

void CollectionChecker::restart() {
    facts_ = {};
    recordVerdicts_ = {};
    quicklyGraded_ = 0;
    recordLevels_ = {};
    awaitingNesting_.clear();
    setPaused(false);
}

void CollectionChecker::checkNext() {
    const Collection records = document_->source().records;
    const bool findsVerdicts = verdictCount() < records.size();
    // Only the first batch is checked while the file is loading, so that loading stays quick.
    const bool mayRun = verdictCount() == 0 || document_->source().complete;
    if (busy_ || paused_ || !mayRun || isFinished() || !document_->contents().isCollection())
        return;
    if (!findsVerdicts && quicklyGraded_ == verdictCount()) {
        gradeNextWithNestedChains();
        return;
    }
    const RecordIndex first = findsVerdicts ? verdictCount() : quicklyGraded_;
    const RecordIndex end =
        std::min(records.size(), first + (findsVerdicts ? verdictBatch : gradeBatch));
    const auto firstKnown = facts_.records.cbegin() + first;
    const std::vector<PuzzleFacts> known(firstKnown,
                                         firstKnown + (findsVerdicts ? 0 : end - first));

    busy_ = true;
    const auto check = [=](const Cancelled& cancelled) {
        const std::vector<Givens> puzzles = puzzlesOf(records, first, end);
        return findsVerdicts
                   ? verdictsOf(puzzles, cancelled)
                   : withGrades(known, puzzles, cancelled, QDeadlineTimer(gradeMilliseconds));
    };
    recordsJob_.start(check, [this, findsVerdicts](const std::vector<PuzzleFacts>& batch) {
        if (findsVerdicts)
            storeVerdicts(batch);
        else
            storeGrades(batch);
        busy_ = false;
        checkNext();
        reportProgressSoon();
    });
}

void CollectionChecker::storeVerdicts(const std::vector<PuzzleFacts>& batch) {
    for (const PuzzleFacts& facts : batch) {
        if (facts.verdict && document_->contents().isReadable(verdictCount()))
            ++recordVerdicts_.countOf(*facts.verdict);
        facts_.records.push_back(facts);
    }
}

void CollectionChecker::storeGrades(const std::vector<PuzzleFacts>& batch) {
    for (const PuzzleFacts& facts : batch) {
        if (facts.awaitsNesting())
            awaitingNesting_.push_back(quicklyGraded_);
        if (const std::optional<Level> level = facts.level())
            ++recordLevels_.at(static_cast<std::size_t>(*level));
        facts_.records[quicklyGraded_++] = facts;
    }
}

void CollectionChecker::checkChanged() {
    gradeNextWithNestedChains();
    std::vector<Givens> unknown;
    for (const Puzzle& puzzle : document_->contents().changes.puzzles)
        if (!facts_.changed.contains(CollectionFacts::keyOf(puzzle.position.givens())))
            unknown.push_back(puzzle.position.givens());
    hasCheckedChanges_ = unknown.empty() || !document_->contents().isCollection();
    if (hasCheckedChanges_)
        return;
    unknown.resize(std::min<std::size_t>(unknown.size(), changedBatch));
    const auto check = [unknown](const Cancelled& cancelled) {
        return withGrades(verdictsOf(unknown, cancelled), unknown, cancelled,
                          QDeadlineTimer::Forever);
    };
    changedJob_.start(check, [this, unknown](const std::vector<PuzzleFacts>& facts) {
        Q_ASSERT(facts.size() == unknown.size());
        for (std::size_t index = 0; index < unknown.size(); ++index)
            facts_.changed[CollectionFacts::keyOf(unknown[index])] = facts[index];
        checkChanged();
        emit progressed();
    });
}

/// Returns the next puzzle to rate with the slowest technique, nested chains, or nothing if no
/// puzzle is ready for that. Puzzles that the user has edited or added come first. Puzzles from the
/// opened file are returned only after the levels of the whole file are known.
std::optional<Givens> CollectionChecker::nextForNestedChains() const {
    if (paused_ || !document_->contents().isCollection())
        return std::nullopt;
    for (const Puzzle& puzzle : document_->contents().changes.puzzles) {
        const auto known = facts_.changed.find(CollectionFacts::keyOf(puzzle.position.givens()));
        if (known != facts_.changed.end() && known->awaitsNesting())
            return puzzle.position.givens();
    }
    if (awaitingNesting_.empty() || !hasAllLevels())
        return std::nullopt;
    return document_->source().records.givens(awaitingNesting_.front());
}

void CollectionChecker::gradeNextWithNestedChains() {
    const std::optional<Givens> next = nextForNestedChains();
    if (next == std::exchange(beingGradedWithNesting_, next))
        return;
    if (!next) {
        nestedChainsJob_.cancel();
        return;
    }
    const auto grade = [puzzle = *next](const Cancelled& cancelled) {
        return PuzzleFacts{Verdict::Unique, Grading::Done, gradeOf(puzzle, {cancelled})};
    };
    nestedChainsJob_.start(grade, [this, puzzle = *next](const PuzzleFacts& facts) {
        if (const auto edited = facts_.changed.find(CollectionFacts::keyOf(puzzle));
            edited != facts_.changed.end())
            *edited = facts;
        if (!awaitingNesting_.empty() &&
            document_->source().records.givens(awaitingNesting_.front()) == puzzle) {
            facts_.records[awaitingNesting_.front()] = facts;
            awaitingNesting_.pop_front();
        }
        beingGradedWithNesting_.reset();
        gradeNextWithNestedChains();
        reportProgressSoon();
    });
}

} // namespace lowbit
