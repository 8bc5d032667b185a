/* A campaign's own part of a save. Its war and its battle are written as any others are. */
#include "save/parts.h"

static const char *const PHASES[] = {
    [PHASE_BATTLE] = "Battle", [PHASE_REWARD] = "Reward", [PHASE_BOON] = "Boon",
    [PHASE_MAP] = "Map",       [PHASE_ENDED] = "Ended",   NULL};

typedef struct {
    Campaign campaign;
    int chapter; /* from 1, after the prologue */
    SiteId barrow;
    const DifficultyDef *difficulty;
} CampaignRecord;

static const Field CAMPAIGN_FIELDS[] = {
    {"Name", MEMBER(CampaignRecord, campaign.def), AS_DEFINITION(KIND_CAMPAIGN), REQUIRED},
    {"Difficulty", MEMBER(CampaignRecord, difficulty), AS_DEFINITION(KIND_DIFFICULTY)},
    {"Seed", MEMBER(CampaignRecord, campaign.seed), AS(WIDE), REQUIRED},
    {"Phase", MEMBER(CampaignRecord, campaign.phase), AS_CHOICE(PHASES), REQUIRED},
    {"Chapter", MEMBER(CampaignRecord, chapter), AS_NUMBER(0, MAX_CHAPTERS)},
    {"Barrow", MEMBER(CampaignRecord, barrow), AS(SITE), .is_minus = true},
    {"Militia", MEMBER(CampaignRecord, campaign.militia), AS_NUMBER(0, MAX_EXTRAS)},
    {"Stars", MEMBER(CampaignRecord, campaign.stars), AS_NUMBER(0, MAX_STAT)},
    {"Boons", MEMBER(CampaignRecord, campaign.boons), AS_NUMBER(0, MAX_STAT)},
    {"Upgrades", MEMBER(CampaignRecord, campaign.upgrades), AS(UPGRADES)},
    {"PassedOver", MEMBER(CampaignRecord, campaign.passed_over), AS(UPGRADES)},
};

void saga_put(Sheet *sheet, const Save *save) {
    const Campaign *campaign = &save->campaign;
    CampaignRecord record = {*campaign, campaign->chapter + 1, NO_SITE, save->difficulty};
    if (campaign->chapter != PROLOGUE) {
        record.barrow = campaign->def->chapters[campaign->chapter].barrows[campaign->barrow].site;
    }
    sheet_put_record(sheet, "Campaign", SHAPE(CAMPAIGN_FIELDS), &record);
}

static void settle_chapter(Sheet *sheet, Campaign *campaign, SiteId barrow) {
    const Chapter *chapter = &campaign->def->chapters[campaign->chapter];
    const War *war = campaign->war;
    if (war == NULL || war->def->sites != chapter->war->sites || war->cabal == NO_SITE ||
        war->is_over) {
        sheet_check(sheet, false, "the war is the chapter's");
        return;
    }
    campaign->barrow = chapter->barrow_count - 1;
    while (campaign->barrow > 0 && chapter->barrows[campaign->barrow].site != barrow) {
        campaign->barrow--;
    }
    const Barrow *found = &chapter->barrows[campaign->barrow];
    const int room = campaign->def->militia != NULL ? found->battle->barrow.muster_count : 0;
    sheet_check(sheet, found->site == barrow && campaign->militia <= room,
                "the chapter has that barrow, with room for the militia");
    sheet_check(sheet,
                war->sites[chapter->home].owner == CABAL_FACTION &&
                    war->sites[chapter->home].seal == SEAL_HOME,
                "the cabal has its home");
}

void saga_take(Sheet *sheet, Save *save) {
    CampaignRecord record = {0};
    if (!sheet_take_record(sheet, "Campaign", SHAPE(CAMPAIGN_FIELDS), &record)) {
        return;
    }
    Campaign *campaign = &save->campaign;
    *campaign = record.campaign;
    campaign->content = sheet->content;
    campaign->chapter = record.chapter - 1;
    campaign->war = save->war;
    save->difficulty = record.difficulty;
    if (campaign->chapter == PROLOGUE) {
        sheet_check(sheet,
                    campaign->def->prologue != NULL && save->war == NULL &&
                        campaign->phase != PHASE_MAP && campaign->phase != PHASE_ENDED,
                    "the campaign is in its prologue");
    } else if (sheet_check(sheet, record.chapter <= campaign->def->chapter_count,
                           "the campaign has that chapter")) {
        settle_chapter(sheet, campaign, record.barrow);
    }
}
