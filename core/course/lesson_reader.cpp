#include "core/course/lesson_reader.h"

#include "core/course/broken_search.h"
#include "core/course/facts.h"
#include "core/listing/code_listing.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lowbit {
namespace {

/// The first error ends the reading: QXmlStreamReader keeps it, and delivers nothing more.
class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    LessonReader(const QByteArray& file, QString language)
        : xml_(file), language_(std::move(language)), lesson_{.file = file} {}

    std::variant<Lesson, LessonError> read() && {
        constexpr std::size_t mostPages = 50;
        if (xml_.readNextStartElement() && xml_.name() != u"lesson")
            fail(tr("The first element must be <lesson>."));
        defaults_ = xml_.attributes();
        while (xml_.readNextStartElement()) {
            if (xml_.name() == u"title")
                readText(lesson_.title, {});
            else if (xml_.name() == u"page" && lesson_.pages.size() < mostPages)
                lesson_.pages.push_back(readPage());
            else
                failAtElement();
        }
        if (lesson_.pages.empty() || lesson_.title.isEmpty())
            fail(tr("A lesson needs a title and at least one page."));
        if (xml_.hasError())
            return LessonError{xml_.lineNumber(), xml_.errorString()};
        return std::move(lesson_);
    }

private:
    void fail(const QString& text) {
        if (!xml_.hasError())
            xml_.raiseError(text);
    }
    void failAtElement() { fail(tr("<%1> cannot stand here.").arg(xml_.name())); }
    void failAtAttribute(const QString& name) {
        fail(tr("%1=\"%2\" cannot be used here.").arg(name, attribute(name)));
    }

    /// A page takes the attributes that it lacks from <lesson>.
    QString attribute(const QString& name) const {
        return (xml_.attributes().hasAttribute(name) ? xml_.attributes() : defaults_)
            .value(name)
            .toString();
    }
    /// Returns the position of the attribute's value among the words. A missing attribute is 0.
    template <typename Enum>
    Enum keyword(const QString& name, const QStringList& words) {
        const qsizetype position = attribute(name).isEmpty() ? 0 : words.indexOf(attribute(name));
        if (position < 0)
            failAtAttribute(name);
        return static_cast<Enum>(std::max<qsizetype>(position, 0));
    }
    StepCount number(const QString& name) {
        constexpr StepCount most = 1000;
        bool isNumber = true;
        const StepCount value = attribute(name) == u"all" ? most
                                : attribute(name).isEmpty()
                                    ? 0
                                    : attribute(name).toULongLong(&isNumber);
        if (!isNumber || value > most)
            failAtAttribute(name);
        return std::min(value, most);
    }

    Grid readPuzzle() {
        const std::string cells = attribute("puzzle").remove(u' ').toStdString();
        for (const int size : Board::sizesFor(Rules::Classic))
            if (const auto grid = Grid::fromLine(cells, Board::of(size).value());
                grid && grid->clashes().empty())
                return *grid;
        failAtAttribute("puzzle");
        return {};
    }

    LessonPage readAttributes() {
        static const QStringList known{"puzzle",    "strategy",   "solutions", "step",
                                       "revisions", "watch",      "view",      "candidates",
                                       "mark",      "switch-off", "task"};
        for (const QXmlStreamAttribute& one : xml_.attributes() + defaults_)
            if (!known.contains(one.name()))
                failAtAttribute(one.name().toString());
        QStringList strategies;
        for (const StrategyRow& row : strategyTable)
            strategies << QString::fromUtf8(row.keyword);
        LessonPage page{
            .puzzle = readPuzzle(),
            .strategy = keyword<Strategy>("strategy", strategies),
            .goal = keyword<Goal>("solutions", {"first", "all"}),
            .step = number("step"),
            .revisions = number("revisions"),
            .moreSteps = number("watch"),
            .view = keyword<LessonPage::View>("view", {"none", "tree", "plain-code", "bitmask-code",
                                                       "masks", "lowbit", "queue", "matrix"}),
            .showsCandidates = keyword<bool>("candidates", {"no", "yes"}),
            .task = keyword<LessonPage::Task>("task", {"none", "save-starter", "pass-judge"})};
        page.marked = cellNamed(attribute("mark"), page.puzzle.board());
        constexpr std::array<std::optional<Phase>, 4> lines{std::nullopt, Phase::Lowbit,
                                                            Phase::Undo, Phase::Drop};
        page.switchedOff =
            lines.at(keyword<std::size_t>("switch-off", {"none", "test", "undo", "drop"}));
        checkAttributes(page);
        return page;
    }

    void checkAttributes(const LessonPage& page) {
        using View = LessonPage::View;
        const bool needsCell = page.view == View::Masks || page.view == View::Lowbit;
        if (page.marked ? needsCell && page.start().search().grid()[*page.marked]
                        : needsCell || !attribute("mark").isEmpty())
            failAtAttribute("mark");
        if (page.view == View::PlainCode && !hasPlainListing(page.strategy))
            failAtAttribute("view");
        if (page.switchedOff && (!page.showsCode() || page.strategy != Strategy::Sequential ||
                                 page.goal != Goal::FirstSolution || page.step > 0 ||
                                 !BrokenSearch::canSwitchOff(*page.switchedOff, page.style())))
            failAtAttribute("switch-off");
    }

    LessonPage readPage() {
        LessonPage page = readAttributes();
        while (xml_.readNextStartElement()) {
            if (xml_.name() == u"text") {
                if (!xml_.attributes().hasAttribute("lang") || page.paragraphs.isEmpty())
                    page.paragraphs.emplace_back();
                readText(page.paragraphs.back(), page);
            } else if (xml_.name() == u"question" && !page.question) {
                page.question = readQuestion(page);
            } else {
                failAtElement();
            }
        }
        return page;
    }

    Question readQuestion(const LessonPage& page) {
        constexpr std::size_t mostChoices = 4; // Each choice has a key on every board.
        Question question{.fact = checkedFact(attribute("answer"), page)};
        if (question.fact.topic == Fact::Topic::NextStep)
            question.choices = {{"place", tr("It places a digit.")},
                                {"undo", tr("It undoes its last digit.")},
                                {"stop", tr("It stops.")}};
        while (xml_.readNextStartElement()) {
            if (xml_.name() == u"text")
                readText(question.text, page);
            else if (xml_.name() == u"choice" && question.fact.topic == Fact::Topic::Other &&
                     question.choices.size() < mostChoices)
                question.choices.push_back(readChoice(page));
            else
                failAtElement();
        }
        if (question.form() == Question::Form::Choice &&
            std::ranges::count(question.choices, question.fact.value, &Question::Choice::value) !=
                1)
            fail(tr("Exactly one choice must have the value %1.").arg(question.fact.value));
        return question;
    }

    Question::Choice readChoice(const LessonPage& page) {
        Question::Choice choice{attribute("value"), attribute("value")};
        while (xml_.readNextStartElement()) {
            if (xml_.name() == u"text" || xml_.name() == u"why")
                readText(xml_.name() == u"why" ? choice.why : choice.text, page);
            else
                failAtElement();
        }
        return choice;
    }

    /// Reads the element's text and checks its facts. The text is kept unless it is in another
    /// language. So a translation must follow its original.
    void readText(QString& kept, const LessonPage& page) {
        static const QRegularExpression statedFact(R"(\{([^{}]*)\})");
        const QString language = xml_.attributes().value("lang").toString();
        const QString written = xml_.readElementText().simplified();
        QString text;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : statedFact.globalMatch(written)) {
            text += written.mid(copied, match.capturedStart() - copied) +
                    checkedFact(match.captured(1), page).text;
            copied = match.capturedEnd();
        }
        if (language.isEmpty() || language == language_)
            kept = text + written.mid(copied);
    }

    /// `statement` is a text such as "candidates r1c3 = 1 4".
    Fact checkedFact(const QString& statement, const LessonPage& page) {
        const QString request = statement.section(u'=', 0, 0).simplified();
        const QString stated = statement.section(u'=', 1).simplified();
        const std::optional<Fact> fact = xml_.hasError() ? std::nullopt : factOf(request, page);
        if (!fact)
            fail(tr("This page has no fact \"%1\".").arg(request));
        else if (fact->value != stated)
            fail(tr("The lesson says \"%1 = %2\", but the search gives %3.")
                     .arg(request, stated, fact->value));
        return fact.value_or(Fact());
    }

    QXmlStreamReader xml_;
    QString language_;
    QXmlStreamAttributes defaults_;
    Lesson lesson_;
};

} // namespace

std::variant<Lesson, LessonError> readLesson(const QByteArray& file, const QString& language) {
    if (file.size() > longestLessonFile)
        return LessonError{1, LessonReader::tr("The file is too long for a lesson.")};
    return LessonReader(file, language).read();
}

std::vector<Lesson> builtInLessons(const QString& language) {
    std::vector<Lesson> lessons;
    for (const QFileInfo& entry : QDir(":/course").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        auto read =
            readLesson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray(), language);
        if (const auto* error = std::get_if<LessonError>(&read))
            qFatal("%s:%lld: %s", qPrintable(entry.fileName()), error->line,
                   qPrintable(error->text));
        lessons.push_back(std::get<Lesson>(std::move(read)));
    }
    return lessons;
}

} // namespace lowbit
