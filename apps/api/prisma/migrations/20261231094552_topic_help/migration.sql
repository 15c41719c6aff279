-- AlterEnum
ALTER TYPE "HelpStep" ADD VALUE 'topic';
