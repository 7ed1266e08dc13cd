#include "ui/collection/collection_checker.h"

#include <QDeadlineTimer>

namespace lowbit {
namespace {

constexpr RecordIndex verdictBatch = 4000;
constexpr RecordIndex gradeBatch = 1000;
constexpr RecordIndex changedBatch = 200;
constexpr int gradeMilliseconds = 100;

using Facts = CollectionChecker::Facts;

std::vector<Givens> puzzlesOf(const Collection& records, RecordIndex first, RecordIndex end) {
    std::vector<Givens> puzzles;
    for (RecordIndex index = first; index < end; ++index)
        puzzles.push_back(records.givens(index));
    return puzzles;
}

std::vector<Facts> verdictsOf(const std::vector<Givens>& puzzles, const Cancelled& cancelled) {
    std::vector<Facts> facts;
    for (const Answer& answer : answersOf(puzzles, {.limit = 2, .cancelled = cancelled}))
        facts.push_back({verdictOf(puzzles[facts.size()].clues, answer)});
    return facts;
}

/// Grades in order, and drops the facts that it has not reached by the deadline.
std::vector<Facts> withGrades(std::vector<Facts> facts, const std::vector<Givens>& puzzles,
                              const Cancelled& cancelled, QDeadlineTimer deadline) {
    std::size_t done = 0;
    for (; done < facts.size() && (done == 0 || !deadline.hasExpired()); ++done) {
        facts[done].graded = true;
        if (facts[done].verdict == Verdict::Unique && !puzzles[done].clues.blanks().empty()) {
            facts[done].grade = gradeOf(puzzles[done], {.cancelled = cancelled, .nests = false});
            facts[done].awaitsNesting = !facts[done].grade;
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

CollectionChecker::Facts CollectionChecker::factsOf(RecordIndex index) const {
    const auto& puzzles = document_->contents().changes.puzzles;
    if (const auto changed = puzzles.find(index); changed != puzzles.end()) {
        const auto known = ofChanged_.find(changed->position.givens().toLine());
        return known == ofChanged_.end() ? Facts{} : known->second;
    }
    return index < judged() && document_->contents().isReadable(index) ? ofRecords_[index]
                                                                       : Facts{};
}

LevelCounts CollectionChecker::levelCounts() const {
    LevelCounts counts = levelsOfRecords_;
    const auto discount = [&](RecordIndex index) {
        if (const auto level = index < graded_ ? ofRecords_[index].level() : std::nullopt)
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
    return document_->source().complete && judged() == document_->source().records.size();
}

void CollectionChecker::setPaused(bool paused) {
    paused_ = paused;
    records_.cancel();
    busy_ = false;
    checkNext();
    changed_.cancel();
    checkChanged();
    emit progressed();
}

void CollectionChecker::reportProgressSoon() {
    if (!progressTimer_.isActive())
        progressTimer_.start();
}

void CollectionChecker::restart() {
    ofRecords_ = {};
    graded_ = 0;
    levelsOfRecords_ = {};
    awaiting_.clear();
    ofChanged_.clear();
    setPaused(false);
}

void CollectionChecker::checkNext() {
    const Collection records = document_->source().records;
    const bool judging = judged() < records.size();
    const bool mayRun =
        judged() == 0 || document_->source().complete; // Loading has the spare core first.
    if (busy_ || paused_ || !mayRun || isFinished() || !document_->contents().isCollection())
        return;
    if (!judging && graded_ == judged()) {
        nestNext();
        return;
    }
    const RecordIndex first = judging ? judged() : graded_;
    const RecordIndex end = std::min(records.size(), first + (judging ? verdictBatch : gradeBatch));
    const std::vector<Facts> known(ofRecords_.begin() + first,
                                   ofRecords_.begin() + (judging ? first : end));

    busy_ = true;
    const auto check = [=](const Cancelled& cancelled) {
        const std::vector<Givens> puzzles = puzzlesOf(records, first, end);
        return judging ? verdictsOf(puzzles, cancelled)
                       : withGrades(known, puzzles, cancelled, QDeadlineTimer(gradeMilliseconds));
    };
    records_.start(check, [this, first, judging](const std::vector<Facts>& facts) {
        ofRecords_.resize(std::max(ofRecords_.size(), first + facts.size()));
        std::ranges::copy(facts, ofRecords_.begin() + first);
        for (const Facts& each : judging ? std::span<const Facts>() : facts) {
            if (each.awaitsNesting)
                awaiting_.push_back(graded_);
            if (const std::optional<Level> level = each.level())
                ++levelsOfRecords_.at(static_cast<std::size_t>(*level));
            ++graded_;
        }
        busy_ = false;
        checkNext();
        reportProgressSoon();
    });
}

void CollectionChecker::checkChanged() {
    nestNext();
    std::vector<Givens> unknown;
    for (const Puzzle& puzzle : document_->contents().changes.puzzles)
        if (!ofChanged_.contains(puzzle.position.givens().toLine()))
            unknown.push_back(puzzle.position.givens());
    hasCheckedChanges_ = unknown.empty() || !document_->contents().isCollection();
    if (hasCheckedChanges_)
        return;
    unknown.resize(std::min<std::size_t>(unknown.size(), changedBatch));
    const auto check = [unknown](const Cancelled& cancelled) {
        return withGrades(verdictsOf(unknown, cancelled), unknown, cancelled,
                          QDeadlineTimer::Forever);
    };
    changed_.start(check, [this, unknown](const std::vector<Facts>& facts) {
        for (std::size_t index = 0; index < unknown.size(); ++index)
            ofChanged_[unknown[index].toLine()] = facts[index];
        checkChanged();
        emit progressed();
    });
}

/// An edited puzzle goes first. The file's own wait until all of them have a level.
std::optional<Givens> CollectionChecker::nextToNest() const {
    if (paused_ || !document_->contents().isCollection())
        return std::nullopt;
    for (const Puzzle& puzzle : document_->contents().changes.puzzles) {
        const auto known = ofChanged_.find(puzzle.position.givens().toLine());
        if (known != ofChanged_.end() && known->second.awaitsNesting)
            return puzzle.position.givens();
    }
    if (awaiting_.empty() || !hasAllLevels())
        return std::nullopt;
    return document_->source().records.givens(awaiting_.front());
}

void CollectionChecker::nestNext() {
    const std::optional<Givens> next = nextToNest();
    if (next == std::exchange(beingNested_, next))
        return;
    if (!next) {
        nested_.cancel();
        return;
    }
    const auto grade = [puzzle = *next](const Cancelled& cancelled) {
        return Facts{Verdict::Unique, true, gradeOf(puzzle, {cancelled})};
    };
    nested_.start(grade, [this, puzzle = *next](const Facts& facts) {
        if (const auto edited = ofChanged_.find(puzzle.toLine()); edited != ofChanged_.end())
            edited->second = facts;
        if (!awaiting_.empty() && document_->source().records.givens(awaiting_.front()) == puzzle) {
            ofRecords_[awaiting_.front()] = facts;
            awaiting_.pop_front();
        }
        beingNested_.reset();
        nestNext();
        reportProgressSoon();
    });
}

} // namespace lowbit
